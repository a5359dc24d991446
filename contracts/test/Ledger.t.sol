// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {TestToken} from "../script/TestToken.sol";
import {ILedger} from "../src/interfaces/ILedger.sol";
import {Base} from "./support/Base.sol";

/// A token that keeps part of each transfer, or calls back during one, when told to.
contract OddToken is TestToken("ODD", 6) {
    uint256 private toll;
    bytes private callback;

    function misbehave(uint256 newToll, bytes calldata newCallback) external {
        (toll, callback) = (newToll, newCallback);
    }

    function _update(address from, address to, uint256 amount) internal override {
        if (callback.length > 0) Address.functionCall(msg.sender, callback);
        super._update(from, to, amount - toll);
    }
}

contract LedgerTest is Base {
    function _newUsdc() internal override returns (address) {
        return address(new OddToken());
    }

    function test_aClaimPaysOnce() public {
        _settle();
        vm.startPrank(first);
        game.claim(usdc);
        assertEq(_balance(first), FUNDS - FEE + 15e6);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, first));
        game.claim(usdc);
    }

    function test_revenueIsWithdrawnOnce() public {
        _settle();
        vm.startPrank(owner);
        game.withdrawProtocolRevenue(usdc);
        assertEq(_balance(owner), 1.5e6);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, owner));
        game.withdrawProtocolRevenue(usdc);
    }

    function test_aShortDepositIsRefused() public {
        uint256 id = _create(_terms());
        OddToken(usdc).misbehave(1, "");
        vm.expectRevert(abi.encodeWithSelector(ILedger.DepositMismatch.selector, FEE - 1, FEE));
        _join(id, first);
    }

    function test_aTokenCannotCallBackIn() public {
        uint256 settled = _settle();
        uint256 id = _create(_terms());
        bytes[6] memory callbacks = [
            abi.encodeCall(game.claim, (usdc)),
            abi.encodeCall(game.joinTournament, (id, "")),
            abi.encodeCall(game.sponsorTournament, (id, 1)),
            abi.encodeCall(game.finalizeTournament, (settled)),
            abi.encodeCall(game.claimRefund, (id)),
            abi.encodeCall(game.settleAndClaim, (new uint256[](0), usdc))
        ];
        for (uint256 i; i < callbacks.length; ++i) {
            OddToken(usdc).misbehave(0, callbacks[i]);
            vm.expectRevert(ReentrancyGuardTransient.ReentrancyGuardReentrantCall.selector);
            vm.prank(first);
            game.claim(usdc);
        }
    }

    function test_aDelistedTokenTakesNoDepositsAndStaysListed() public {
        uint256 id = _create(_terms());
        vm.prank(owner);
        game.setTokenAllowed(usdc, false);
        bytes memory refusal = abi.encodeWithSelector(ILedger.TokenNotAllowed.selector, usdc);
        vm.expectRevert(refusal);
        _join(id, first);
        vm.expectRevert(refusal);
        game.createTournament(_terms());
        assertEq(game.getTokens().length, 2);
        assertFalse(game.getTokens()[0].isAllowed);
    }

    function test_theTokenListIsBoundedAndHoldsContracts() public {
        vm.startPrank(owner);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NotAToken.selector, first));
        game.setTokenAllowed(first, true);
        for (uint256 i = 2; i < 32; ++i) {
            game.setTokenAllowed(address(new TestToken("T", 6)), true);
        }
        vm.expectRevert(abi.encodeWithSelector(ILedger.TooManyTokens.selector, 32));
        game.setTokenAllowed(address(this), true);
    }

    function _settle() private returns (uint256 id) {
        id = _played(5, 4, 3);
        _warpPastGrace(id);
        game.finalizeTournament(id);
    }
}
