// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {DuelBase} from "../duels/DuelBase.sol";

contract OnePersonTest is DuelBase {
    IBlokzTrophy.Kind private constant WEEK = IBlokzTrophy.Kind.Week;
    uint256 private epoch;

    /// @dev `first` and `second` will turn out to be one person.
    function _playWeek() private {
        epoch = views.getCurrentEpoch();
        _scoreRanked(first, 6);
        _scoreRanked(second, 5);
        _scoreRanked(third, 4);
        _scoreRanked(stranger, 3);
    }

    function test_aPersonHasOneRowWhicheverAccountScoredBest() public {
        _playWeek();
        _adopt(first, second);
        assertEq(views.getLeaderboard(epoch).length, 3);
        assertEq(views.getLeaderboard(epoch)[0].player, first);
        assertEq(views.getLeaderboard(epoch)[1].player, third);

        _scoreRanked(second, 9);
        assertEq(views.getLeaderboard(epoch).length, 3);
        assertEq(views.getLeaderboard(epoch)[0].player, second);

        _letGo(first);
        assertEq(views.getLeaderboard(epoch).length, 4);
    }

    function test_aPersonWinsOneTrophyForAWeekAndTheNextPlayerMovesUp() public {
        _playWeek();
        _adopt(first, second);
        skip(7 days);
        assertTrue(trophies.canMint(WEEK, epoch, first));
        assertFalse(trophies.canMint(WEEK, epoch, second));
        assertTrue(trophies.canMint(WEEK, epoch, stranger));
    }

    function test_onlyItsParentMintsWhatAGuestWonAndOnlyOnce() public {
        _playWeek();
        _adopt(first, second);
        skip(7 days);
        vm.expectRevert(abi.encodeWithSelector(IBlokzTrophy.NotWon.selector, WEEK, epoch, third));
        vm.prank(third);
        trophies.mint(WEEK, epoch, first);

        vm.prank(second);
        uint256 tokenId = trophies.mint(WEEK, epoch, first);
        assertEq(trophies.ownerOf(tokenId), second);
        (uint256[] memory won,) = trophies.tokensWonBy(second, 0, 50);
        assertEq(abi.encodePacked(won), abi.encode(tokenId));

        vm.expectRevert(abi.encodeWithSelector(IBlokzTrophy.AlreadyMinted.selector, tokenId));
        vm.prank(first);
        trophies.mint(WEEK, epoch, address(0));
    }
}
