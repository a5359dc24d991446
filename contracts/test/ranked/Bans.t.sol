// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../../src/interfaces/IGames.sol";
import {ILeaderboard} from "../../src/interfaces/ILeaderboard.sol";
import {IRankedViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

contract BansTest is Base {
    uint256 private epoch;

    function setUp() public override {
        super.setUp();
        epoch = views.getCurrentEpoch();
    }

    function testFuzz_aBanTakesThePlayersRowAndKeepsNewScoresOff(uint32 score) public {
        _scoreRanked(first, _oneMoveScore(score));
        _scoreRanked(second, 3);
        _ban(first);
        uint256 later = _scoreRanked(first, 6);

        assertTrue(views.isBanned(first));
        assertTrue(views.getGame(later).status == IGames.GameStatus.SUBMITTED);
        IRankedViews.Entry[] memory board = views.getLeaderboard(epoch);
        assertEq(abi.encode(board.length, board[0].player), abi.encode(1, second));
    }

    function test_banningAPlayerWithNoRowMovesNobodyElse() public {
        _scoreRanked(second, 3);
        _ban(first);
        assertEq(views.getLeaderboard(epoch)[0].player, second);
    }

    function testFuzz_aBanLastsAndLeavesEarlierWeeksAlone(uint256 weeksLater) public {
        _scoreRanked(first, 4);
        skip(7 days);
        _ban(first);
        skip(bound(weeksLater, 0, 500) * 7 days);
        _scoreRanked(first, 4);
        assertEq(views.getLeaderboard(epoch)[0].player, first);
        assertEq(views.getLeaderboard(views.getCurrentEpoch()).length, 0);
    }

    function test_aBannedPlayersScoreComesBackOnlyOnceTheBanIsLifted() public {
        uint256 gameId = _scoreRanked(first, 4);
        _ban(first);
        vm.expectRevert(abi.encodeWithSelector(ILeaderboard.NotRestorable.selector, gameId));
        game.restoreEntry(gameId);

        vm.prank(owner);
        game.unbanPlayer(first);
        assertFalse(views.isBanned(first));
        game.restoreEntry(gameId);
        assertEq(views.getLeaderboard(epoch)[0].gameId, gameId);
        assertEq(views.weeklyPlayerCount(epoch), 1);
    }

    function test_aBannedPlayerStillWinsATournamentAndIsPaid() public {
        _ban(first);
        _settled();
        vm.prank(first);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(_balance(first), FUNDS + 5e6);
    }

    function test_aBanNeedsAReasonAndMustChangeSomething() public {
        vm.startPrank(owner);
        vm.expectRevert(ILeaderboard.ReasonMissing.selector);
        game.banPlayer(first, "");
        vm.expectRevert(abi.encodeWithSelector(ILeaderboard.BanUnchanged.selector, address(0)));
        game.banPlayer(address(0), "Nobody");
        bytes memory unchanged = abi.encodeWithSelector(ILeaderboard.BanUnchanged.selector, first);
        vm.expectRevert(unchanged);
        game.unbanPlayer(first);
        game.banPlayer(first, "A program");
        vm.expectRevert(unchanged);
        game.banPlayer(first, "Again");
    }

    function _ban(address player) private {
        vm.prank(guardian);
        game.banPlayer(player, "A program");
    }
}
