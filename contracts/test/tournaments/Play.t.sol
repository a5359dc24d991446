// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../../src/core/KeyAccess.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

contract PlayTest is Base {
    uint256 private id;

    function setUp() public override {
        super.setUp();
        id = _played(0, 0, 0);
    }

    function test_start_isForEntrantsAndTheirKeys() public {
        vm.startPrank(stranger);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotJoined.selector, id, stranger));
        game.startTournamentGame(id, stranger, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, stranger));
        game.startTournamentGame(id, first, 1, 0);
    }

    function testFuzz_start_isInsideTheWindow(uint256 lead, uint32 late) public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.startTime = _now() + uint64(bound(lead, 1, 100 minutes));
        uint256 later = _create(terms);
        _join(later, first);
        vm.startPrank(first);
        vm.expectRevert(
            abi.encodeWithSelector(ITournamentTypes.TournamentNotStarted.selector, terms.startTime)
        );
        game.startTournamentGame(later, first, 1, 0);
        vm.warp(terms.endTime + late);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentEnded.selector, terms.endTime));
        game.startTournamentGame(later, first, 1, 0);
    }

    function test_start_usesEachAttemptOnceAndClosesTheLast() public {
        vm.startPrank(first);
        uint256 ranked = game.startGame(0, address(0), 0);
        uint256 closed = game.startTournamentGame(id, first, 1, 0);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.WrongAttempt.selector, 1, 2));
        game.startTournamentGame(id, first, 1, 0);
        game.startTournamentGame(id, first, 2, 0);
        uint256 last = game.startTournamentGame(id, first, 3, 0);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NoAttemptsLeft.selector, 3));
        game.startTournamentGame(id, first, 4, 0);

        assertTrue(views.getGame(closed).status == IGames.GameStatus.ABANDONED);
        assertEq(views.getSeat(id, first).openGameId, last);
        assertEq(views.activeGame(first), ranked);
    }

    function testFuzz_submit_keepsTheEarliestBestAndStaysOffTheWeeklyBoard(uint32[3] memory scores) public {
        uint256 best;
        for (uint256 i; i < 3; ++i) {
            _score(id, first, scores[i] = _oneMoveScore(scores[i]));
            if (scores[i] > scores[best]) best = i;
        }
        assertEq(views.tournamentScores(id, first), scores[best]);
        assertEq(views.getEntrants(id, 0)[0].gameId, best + 1);
        assertEq(views.getLeaderboard(views.getCurrentEpoch()).length, 0);
    }

    function test_submit_takesAGameOnlyWhereItBelongs() public {
        uint256 other = _played(0, 0, 0);
        (uint256 gameId, bytes32 seed) = _startAttempt(id, first, 4);
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, address(this)));
        game.submitTournamentScore(id, gameId, seed, _oneMove(), 4, 1);

        bytes memory refusal =
            abi.encodeWithSelector(IGames.WrongKindOfGame.selector, gameId, id, IGames.Format.Replay);
        vm.startPrank(first);
        vm.expectRevert(refusal);
        game.submitTournamentScore(other, gameId, seed, _oneMove(), 4, 1);
        vm.expectRevert(refusal);
        game.submitScore(gameId, seed, _oneMove(), 4, 1, 0);
        vm.expectRevert(refusal);
        game.playTurn(gameId, 0, 0, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.BadMoveCount.selector, 91, 90));
        game.submitTournamentScore(id, gameId, seed, new uint256[](4), 4, 91);

        uint256 ranked = game.startGame(_commit(seed, first), address(0), 0);
        vm.expectRevert(
            abi.encodeWithSelector(IGames.WrongKindOfGame.selector, ranked, 0, IGames.Format.Replay)
        );
        game.submitTournamentScore(id, ranked, seed, _oneMove(), 4, 1);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentEnded.selector, 15 minutes));
        game.submitTournamentScore(0, ranked, seed, _oneMove(), 4, 1);
    }

    function testFuzz_submit_lastsFifteenMinutesPastTheEnd(uint256 early) public {
        (uint256 gameId, bytes32 seed) = _startAttempt(id, first, 4);
        _warpPastGrace(id);
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentEnded.selector, _now() - 1));
        game.submitTournamentScore(id, gameId, seed, _oneMove(), 4, 1);
        rewind(bound(early, 1, 2 hours));
        game.submitTournamentScore(id, gameId, seed, _oneMove(), 4, 1);
        assertEq(views.tournamentScores(id, first), 4);
    }
}
