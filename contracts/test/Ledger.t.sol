// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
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
        _settled();
        vm.startPrank(first);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(_balance(first), FUNDS - FEE + 15e6);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, first));
        game.claim(usdc, address(0), address(0), _noConsent());
    }

    function test_revenueIsWithdrawnOnce() public {
        _settled();
        vm.startPrank(owner);
        game.withdrawProtocolRevenue(usdc, address(0));
        assertEq(_balance(owner), 1.5e6);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, owner));
        game.withdrawProtocolRevenue(usdc, address(0));
    }

    function testFuzz_claim_paysTheNamedAddressOnce(address to) public {
        vm.assume(to != address(0) && to != address(game) && to != usdc && to != usdm);
        _settled();
        uint256 before = _balance(to);
        vm.startPrank(first);
        game.claim(usdc, first, to, _noConsent());
        assertEq(_balance(to), before + 15e6);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, first));
        game.claim(usdc, first, to, _noConsent());
    }

    function testFuzz_claim_isOnlyForTheAccount(address caller) public {
        vm.assume(caller != first && caller != address(forwarder));
        _settled();
        bytes memory refusal = abi.encodeWithSelector(ILedger.NotThePayee.selector, first, first);
        _expectFails(
            caller, address(game), abi.encodeCall(game.claim, (usdc, first, caller, _noConsent())), refusal
        );
        _expectFails(
            caller, address(game), abi.encodeCall(game.claim, (usdc, first, first, _noConsent())), refusal
        );
    }

    function testFuzz_revenueGoesToANamedAddress(address to) public {
        vm.assume(to != address(0) && to != address(game) && to != usdc && to != usdm);
        _settled();
        uint256 before = _balance(to);
        vm.prank(owner);
        game.withdrawProtocolRevenue(usdc, to);
        assertEq(abi.encode(_balance(to), views.protocolRevenue(usdc)), abi.encode(before + 1.5e6, 0));
    }

    function test_nothingIsPaidToTheLedgerItselfOrToAListedToken_evenOnceDelisted() public {
        _settled();
        _send(owner, address(game), abi.encodeCall(game.setTokenAllowed, (usdm, false)));
        address[3] memory bad = [address(game), usdc, usdm];
        for (uint256 i; i < bad.length; ++i) {
            bytes memory refusal = abi.encodeWithSelector(ILedger.BadRecipient.selector, bad[i]);
            _expectFails(
                first, address(game), abi.encodeCall(game.claim, (usdc, first, bad[i], _noConsent())), refusal
            );
            _expectFails(
                owner, address(game), abi.encodeCall(game.withdrawProtocolRevenue, (usdc, bad[i])), refusal
            );
        }
    }

    function testFuzz_aShortDepositIsRefused(uint256 toll) public {
        toll = bound(toll, 1, FEE);
        uint256 id = _create(_terms());
        OddToken(usdc).misbehave(toll, "");
        vm.expectRevert(abi.encodeWithSelector(ILedger.DepositMismatch.selector, FEE - toll, FEE));
        _join(id, first);
    }

    function test_aTokenCannotCallBackIn() public {
        uint256 settled = _settled();
        uint256 id = _create(_terms());
        bytes[9] memory callbacks = [
            abi.encodeCall(game.claim, (usdc, first, second, _noConsent())),
            abi.encodeCall(game.leaveTournament, (id)),
            _batch(abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent()))),
            abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())),
            abi.encodeCall(game.joinTournament, (id, "", _noPermit(), _noKey())),
            abi.encodeCall(game.sponsorTournament, (id, 1, _noPermit())),
            abi.encodeCall(game.finalizeTournament, (settled)),
            abi.encodeCall(game.cancelTournament, (id)),
            abi.encodeCall(game.collect, (_only(settled), first))
        ];
        for (uint256 i; i < callbacks.length; ++i) {
            OddToken(usdc).misbehave(0, callbacks[i]);
            vm.expectRevert(ReentrancyGuardTransient.ReentrancyGuardReentrantCall.selector);
            vm.prank(first);
            game.claim(usdc, address(0), address(0), _noConsent());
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
        game.createTournament(_terms(), false, 0, _noPrepayment(), _noPermit());
        assertEq(views.getTokens().length, 2);
        assertFalse(views.getTokens()[0].isAllowed);
    }

    function test_theTokenListIsBoundedAndHoldsContracts() public {
        vm.startPrank(owner);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NotAToken.selector, first));
        game.setTokenAllowed(first, true);
        for (uint256 i = 2; i < 32; ++i) {
            game.setTokenAllowed(_newToken("T", 6), true);
        }
        vm.expectRevert(abi.encodeWithSelector(ILedger.TooManyTokens.selector, 32));
        game.setTokenAllowed(address(this), true);
    }
}
