// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {OwnableUpgradeable} from "@openzeppelin/contracts-upgradeable/access/OwnableUpgradeable.sol";
import {Admin} from "../src/core/Admin.sol";
import {Ledger} from "../src/core/Ledger.sol";
import {ILedger} from "../src/interfaces/ILedger.sol";
import {Base} from "./support/Base.sol";

/// Every power of the owner and the guardian, against everyone who might try it.
contract RolesTest is Base {
    struct Power {
        address target;
        bytes call;
        bool isGuardians;
    }

    /// In an order in which the owner can use them all.
    Power[] private powers;

    function setUp() public override {
        super.setUp();
        _settled();
        _listShared(game, _gameCode());
        _listShared(duels, _duelCode());
        _list(game, abi.encodeCall(game.strikeEntry, (_scoreRanked(first, 4), "A program")), true);
        _list(game, abi.encodeCall(game.banPlayer, (first, "A program")), true);
        _list(game, abi.encodeCall(game.unbanPlayer, (first)), false);
        _list(game, abi.encodeCall(game.sponsorFromWeeklyPool, (_create(_terms()), 1)), false);
    }

    function testFuzz_nobodyElseHasAnyPower(address caller) public {
        vm.assume(caller != owner && caller != guardian);
        for (uint256 i; i < powers.length; ++i) {
            _expectFails(caller, powers[i].target, powers[i].call, _refusal(caller));
            _expectFails(caller, powers[i].target, abi.encodePacked(powers[i].call, owner), _refusal(caller));
        }
    }

    function test_theOwnerHasThemAll() public {
        for (uint256 i; i < powers.length; ++i) {
            if (_withdraws(powers[i])) continue;
            _send(owner, powers[i].target, powers[i].call);
        }
        assertEq(abi.encode(game.guardian(), duels.guardian()), abi.encode(third, third));
        assertEq(abi.encode(game.pendingOwner(), duels.pendingOwner()), abi.encode(second, second));
    }

    function test_theGuardianCanOnlyPauseStrikeAndBan() public {
        for (uint256 i; i < powers.length; ++i) {
            Power memory power = powers[i];
            if (power.isGuardians) _send(guardian, power.target, power.call);
            else _expectFails(guardian, power.target, power.call, _refusal(guardian));
        }
        assertTrue(game.paused() && duels.paused() && views.isBanned(first));
    }

    function testFuzz_theGuardianStrikesOnlyThisWeekAndLast(uint32 late) public {
        uint256 epoch = views.getCurrentEpoch();
        bytes memory strike = abi.encodeCall(game.strikeEntry, (_scoreRanked(second, 3), "A program"));
        bytes memory other = abi.encodeCall(game.strikeEntry, (_scoreRanked(third, 3), "A program"));
        uint256 tooLate = (epoch + 2) * 7 days;
        vm.warp(tooLate - 1);
        _send(guardian, address(game), strike);

        vm.warp(tooLate);
        _expectFails(guardian, address(game), other, _refusal(guardian));
        skip(late);
        _expectFails(guardian, address(game), other, _refusal(guardian));
        _send(owner, address(game), other);
        assertEq(views.getLeaderboard(epoch).length, 1);
    }

    function test_noSignatureOfEitherUsesAPower() public {
        address[2] memory signers = [owner, guardian];
        bytes memory refusal = _refusal(address(forwarder));
        for (uint256 i; i < 2 * powers.length; ++i) {
            Power memory power = powers[i / 2];
            _expectForwardFails(signers[i % 2], power.target, power.call, refusal);
            _expectForwardFails(signers[i % 2], power.target, _batch(power.call), refusal);
        }
    }

    function test_noSignatureAcceptsOwnership() public {
        Ledger[2] memory both = [Ledger(game), duels];
        bytes memory accept = abi.encodeCall(game.acceptOwnership, ());
        for (uint256 i; i < 2; ++i) {
            address target = address(both[i]);
            _send(owner, target, abi.encodeCall(game.transferOwnership, (first)));
            _expectForwardFails(first, target, accept, _refusal(address(forwarder)));
            _expectForwardFails(first, target, _batch(accept), _refusal(address(forwarder)));
            _send(first, target, accept);
            assertEq(both[i].owner(), first);
        }
    }

    function test_theForwarderCanBeGivenNoRole() public {
        address[2] memory both = [address(game), address(duels)];
        bytes memory noRole = abi.encodeWithSelector(Admin.ForwarderHoldsNoRole.selector);
        for (uint256 i; i < 2; ++i) {
            _expectFails(owner, both[i], abi.encodeCall(game.setGuardian, (address(forwarder))), noRole);
            _send(owner, both[i], abi.encodeCall(game.transferOwnership, (address(forwarder))));
            _expectFails(
                address(forwarder),
                both[i],
                abi.encodeCall(game.acceptOwnership, ()),
                _refusal(address(forwarder))
            );
        }
    }

    function test_theForwarderCannotStartWithARole() public {
        address[2] memory both = [_gameCode(), _duelCode()];
        for (uint256 i; i < 2; ++i) {
            vm.expectRevert(Admin.ForwarderHoldsNoRole.selector);
            this.setUpProxy(both[i], address(forwarder), guardian);
            vm.expectRevert(Admin.ForwarderHoldsNoRole.selector);
            this.setUpProxy(both[i], owner, address(forwarder));
        }
    }

    function test_theOwnerCanBatchItsOwnCalls() public {
        _send(
            owner,
            address(game),
            _batch(abi.encodeCall(game.pause, ()), abi.encodeCall(game.banPlayer, (first, "A program")))
        );
        assertTrue(game.paused() && views.isBanned(first));
    }

    function testFuzz_aReplacedGuardianHasNoPower(address next) public {
        vm.assume(next != guardian && next != address(forwarder));
        _send(owner, address(game), abi.encodeCall(game.setGuardian, (next)));
        assertEq(game.guardian(), next);
        _expectFails(guardian, address(game), abi.encodeCall(game.pause, ()), _refusal(guardian));
    }

    /// External, so that its failure can be expected.
    function setUpProxy(address implementation, address firstOwner, address firstGuardian) external {
        _proxy(implementation, abi.encodeCall(game.initialize, (firstOwner, keys, _tokens(), firstGuardian)));
    }

    function _listShared(Ledger target, address implementation) private {
        _list(target, abi.encodeCall(target.pause, ()), true);
        _list(target, abi.encodeCall(target.unpause, ()), false);
        _list(target, abi.encodeCall(target.upgradeToAndCall, (implementation, "")), false);

        _list(target, abi.encodeCall(target.setGuardian, (third)), false);
        _list(target, abi.encodeCall(target.transferOwnership, (second)), false);
        _list(target, abi.encodeCall(target.setTokenAllowed, (usdm, false)), false);

        _list(target, abi.encodeCall(target.withdrawProtocolRevenue, (usdc, stranger)), false);
    }

    function _list(Ledger target, bytes memory call, bool isGuardians) private {
        powers.push(Power({target: address(target), call: call, isGuardians: isGuardians}));
    }

    /// Revenue can be taken only once, and duels make none, so the ledger's tests cover these.
    function _withdraws(Power memory power) private pure returns (bool) {
        return bytes4(power.call) == ILedger.withdrawProtocolRevenue.selector;
    }

    function _refusal(address caller) private pure returns (bytes memory) {
        return abi.encodeWithSelector(OwnableUpgradeable.OwnableUnauthorizedAccount.selector, caller);
    }
}
