// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Base} from "../support/Base.sol";
import {FiatTokens, IFiatToken} from "../support/FiatTokens.sol";

/// The life cycle on USDC's own bytecode, FiatTokenV2_2.
contract FiatTokenTest is Base, FiatTokens {
    function test_aBlocklistedWinnerHoldsUpNobodyAndKeepsTheirPrize() public {
        uint256 id = _played(5, 4, 3);
        IFiatToken(usdc).blacklist(first);
        _warpPastGrace(id);
        game.collect(_only(id), first);
        game.collect(_only(id), second);

        vm.prank(second);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(_balance(second), FUNDS - 2.5e6);
        vm.expectRevert("Blacklistable: account is blacklisted");
        vm.prank(first);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(views.claimable(usdc, first), 15e6);

        IFiatToken(usdc).unBlacklist(first);
        vm.prank(first);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(_balance(first), FUNDS + 5e6);
    }

    function test_aPausedTokenDelaysOnlyThePayment() public {
        uint256 id = _played(0, 4, 3);
        IFiatToken(usdc).pause();
        _score(id, first, 5);
        _warpPastGrace(id);
        game.collect(_only(id), first);
        vm.expectRevert("Pausable: paused");
        vm.prank(first);
        game.claim(usdc, address(0), address(0), _noConsent());

        IFiatToken(usdc).unpause();
        vm.prank(first);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(_balance(first), FUNDS + 5e6);
    }

    function test_aBlocklistedWinnerCanNameAnotherAddress() public {
        _settled();
        IFiatToken(usdc).blacklist(first);
        vm.prank(first);
        game.claim(usdc, first, parent, _noConsent());
        assertEq(_balance(parent), 15e6);
    }

    function _newUsdc() internal override returns (address) {
        return _newFiatToken();
    }
}
