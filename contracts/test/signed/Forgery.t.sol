// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {BlokzForwarder} from "../../src/core/BlokzForwarder.sol";
import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {DuelBase} from "../duels/DuelBase.sol";

/// `stranger` tries to be taken for `first`, on each of the four contracts.
contract ForgeryTest is DuelBase {
    /// A call that works for `first`, and how it is refused to `stranger`.
    struct Action {
        address target;
        bytes call;
        bytes refusal;
    }

    Action[4] private actions;

    function setUp() public override {
        super.setUp();
        uint256 id = _settled();
        uint256 duel = _challenge(address(0));
        _authorize(first, address(game), 0);
        IBlokzTrophy.Kind kind = IBlokzTrophy.Kind.Tournament;
        _list(
            0,
            address(game),
            abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())),
            abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, stranger)
        );
        _list(
            1,
            address(duels),
            abi.encodeCall(duels.cancelDuel, (duel)),
            abi.encodeWithSelector(IBlokzDuel.NotInDuel.selector, duel, stranger)
        );
        _list(
            2,
            address(keys),
            abi.encodeCall(keys.revoke, (key)),
            abi.encodeWithSelector(IPlayKeys.UnknownKey.selector, key)
        );
        _list(
            3,
            address(trophies),
            abi.encodeCall(trophies.mint, (kind, id, address(0))),
            abi.encodeWithSelector(IBlokzTrophy.NotWon.selector, kind, id, stranger)
        );
    }

    function testFuzz_anAppendedAddressIsIgnoredHoweverItIsWrapped(uint256 which, bytes memory padding)
        public
    {
        Action memory action = actions[which % 4];
        bytes memory forged = abi.encodePacked(action.call, padding, first);
        bytes[5] memory tries = [
            forged,
            _batch(forged),
            abi.encodePacked(_batch(action.call), first),
            abi.encodePacked(_batch(forged), first),
            _batch(abi.encodePacked(_batch(forged), first))
        ];
        for (uint256 i; i < tries.length; ++i) {
            _expectFails(stranger, action.target, tries[i], action.refusal);
            _expectForwardFails(stranger, action.target, tries[i], action.refusal);
        }
        _forward(first, action.target, action.call);
    }

    function testFuzz_aRequestNeedsItsOwnSendersSignature(uint256 which) public {
        ERC2771Forwarder.ForwardRequestData memory request = _honest(which);
        request.signature = _sign(stranger, _digestOf(request));
        vm.expectRevert(
            abi.encodeWithSelector(ERC2771Forwarder.ERC2771ForwarderInvalidSigner.selector, stranger, first)
        );
        forwarder.execute(request);
    }

    function testFuzz_aRequestWorksOnceAndUntilItsDeadline(uint256 which) public {
        ERC2771Forwarder.ForwardRequestData memory request = _honest(which);
        vm.warp(request.deadline + 1);
        vm.expectRevert(
            abi.encodeWithSelector(ERC2771Forwarder.ERC2771ForwarderExpiredRequest.selector, request.deadline)
        );
        forwarder.execute(request);
        rewind(1);
        forwarder.execute(request);
        vm.expectPartialRevert(ERC2771Forwarder.ERC2771ForwarderInvalidSigner.selector);
        forwarder.execute(request);
    }

    function testFuzz_aRequestWorksOnlyInTheHourBeforeItsDeadline(uint256 which, uint256 early) public {
        ERC2771Forwarder.ForwardRequestData memory request = _honest(which);
        request.deadline = SafeCast.toUint48(_now() + 1 hours + bound(early, 1, 3650 days));
        request.signature = _sign(first, _digestOf(request));
        bytes memory refusal = abi.encodeWithSelector(
            ERC2771Forwarder.ERC2771ForwarderExpiredRequest.selector, request.deadline
        );
        vm.expectRevert(refusal);
        forwarder.execute(request);
        vm.warp(request.deadline - 1 hours - 1);
        assertFalse(forwarder.verify(request));
        vm.expectRevert(refusal);
        forwarder.execute(request);

        skip(1);
        forwarder.execute(request);
        assertEq(forwarder.nonces(first), 1);
    }

    function test_noOtherForwarderIsTrusted() public {
        forwarder = BlokzForwarder(deployCode("BlokzForwarder.sol"));
        for (uint256 i; i < actions.length; ++i) {
            ERC2771Forwarder.ForwardRequestData memory request = _honest(i);
            vm.expectRevert(
                abi.encodeWithSelector(
                    ERC2771Forwarder.ERC2771UntrustfulTarget.selector, request.to, forwarder
                )
            );
            forwarder.execute(request);
        }
    }

    function _honest(uint256 which) private view returns (ERC2771Forwarder.ForwardRequestData memory) {
        return _request(first, actions[which % 4].target, actions[which % 4].call);
    }

    function _list(uint256 index, address target, bytes memory call, bytes memory refusal) private {
        actions[index] = Action({target: target, call: call, refusal: refusal});
    }
}
