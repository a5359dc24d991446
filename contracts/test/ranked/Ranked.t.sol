// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../../src/interfaces/IGames.sol";
import {ILeaderboard} from "../../src/interfaces/ILeaderboard.sol";
import {IRanked} from "../../src/interfaces/IRanked.sol";
import {IRankedViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

contract RankedTest is Base {
    bytes32 private seed;
    uint256 private id;

    function setUp() public override {
        super.setUp();
        _mine();
        seed = _seedScoring(4);
        vm.prank(first);
        id = game.startGame(_commit(seed, first), address(0), 0);
    }

    function testFuzz_aProvedScoreReachesTheBoardOfTheWeekItIsSubmittedIn(uint32 wait) public {
        skip(wait);
        vm.prank(first);
        game.submitScore(id, seed, _oneMove(), 4, 1, 0);
        IRankedViews.Entry[] memory board = views.getLeaderboard(_now() / 7 days);
        assertEq(abi.encode(board[0]), abi.encode(first, 4, 1, _now()));
        assertEq(views.activeGame(first), 0);
    }

    function test_nobodyHasTwoActiveGames() public {
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(IRanked.GameAlreadyActive.selector, id));
        game.startGame(0, address(0), 0);
        uint256 next = game.startGame(0, address(0), id);
        assertEq(views.activeGame(first), next);
        assertNotEq(views.gameSalt(next), views.gameSalt(id));

        bytes memory closed =
            abi.encodeWithSelector(IGames.GameNotActive.selector, id, IGames.GameStatus.ABANDONED);
        vm.expectRevert(closed);
        game.startGame(0, address(0), id);
        vm.expectRevert(closed);
        game.submitScore(id, seed, _oneMove(), 4, 1, 0);
    }

    function test_refusesAFalseScoreSeedOrLength() public {
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(IGames.WrongScore.selector, 5, 4));
        game.submitScore(id, seed, _oneMove(), 5, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.WrongScore.selector, 3, 4));
        game.submitScore(id, seed, _oneMove(), 3, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.WrongSeed.selector, id));
        game.submitScore(id, ~seed, _oneMove(), 4, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.BadMoveCount.selector, 0, 3000));
        game.submitScore(id, seed, new uint256[](0), 0, 0, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.BadMoveCount.selector, 3001, 3000));
        game.submitScore(id, seed, new uint256[](121), 4, 3001, 0);
    }

    function testFuzz_refusesAnyOtherScoreOrSeed(uint32 score, bytes32 other) public {
        vm.assume(score != 4 && other != seed);
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(IGames.WrongScore.selector, score, 4));
        game.submitScore(id, seed, _oneMove(), score, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.WrongSeed.selector, id));
        game.submitScore(id, other, _oneMove(), 4, 1, 0);
    }

    function testFuzz_refusesAnotherSender(address sender) public {
        vm.assume(sender != first && sender != address(forwarder));
        vm.startPrank(sender);
        vm.expectRevert(abi.encodeWithSelector(IGames.NotYourGame.selector, id, first));
        game.submitScore(id, seed, _oneMove(), 4, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.NotYourGame.selector, id, first));
        game.abandonGame(id);
    }

    function test_refusesASecondSubmit() public {
        vm.startPrank(first);
        game.submitScore(id, seed, _oneMove(), 4, 1, 0);
        vm.expectRevert(
            abi.encodeWithSelector(IGames.GameNotActive.selector, id, IGames.GameStatus.SUBMITTED)
        );
        game.submitScore(id, seed, _oneMove(), 4, 1, 0);
    }

    function test_aCopiedCommitmentOpensForNobodyElse() public {
        vm.startPrank(second);
        uint256 copy = game.startGame(_commit(seed, first), address(0), 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.WrongSeed.selector, copy));
        game.submitScore(copy, seed, _oneMove(), 4, 1, 0);
    }

    function testFuzz_aStruckGameIsRejectedWithItsReason(uint32 wait) public {
        uint256 struck = _scoreRanked(second, 5);
        uint256 epoch = views.getCurrentEpoch();
        skip(wait);
        vm.startPrank(owner);
        vm.expectRevert(ILeaderboard.ReasonMissing.selector);
        game.strikeEntry(struck, "");
        vm.expectEmit();
        emit ILeaderboard.EntryStruck(epoch, second, struck, "A program played it");
        game.strikeEntry(struck, "A program played it");

        assertTrue(views.getGame(struck).status == IGames.GameStatus.REJECTED);
        assertEq(views.getLeaderboard(epoch).length, 0);
        assertEq(views.weeklyBest(epoch, second), 0);
        uint256[3] memory absent = [struck, id, 0];
        for (uint256 i; i < absent.length; ++i) {
            vm.expectRevert(abi.encodeWithSelector(ILeaderboard.NotOnLeaderboard.selector, absent[i]));
            game.strikeEntry(absent[i], "again");
        }
    }

    function test_historyIsPagedNewestFirst() public {
        for (uint256 i; i < 60; ++i) {
            _scoreRanked(second, 3);
        }
        (uint256[] memory ids, IGames.Game[] memory games) =
            views.getHistory(views.getPlayer(second).lastGameId, 99);
        assertEq(abi.encode(ids.length, ids[0], ids[49]), abi.encode(50, 61, 12));
        (ids,) = views.getHistory(games[49].previousGameId, 99);
        assertEq(abi.encode(ids.length, ids[9], views.getPlayer(second).gameCount), abi.encode(10, 2, 60));
    }
}
