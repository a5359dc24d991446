// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../../src/core/KeyAccess.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ILiveTurns} from "../../src/interfaces/ILiveTurns.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Replay} from "../../src/libraries/Replay.sol";
import {PlainRules} from "../support/PlainRules.sol";
import {LiveBase} from "./LiveBase.sol";

contract LiveTurnsTest is LiveBase {
    address private constant HISTORY = 0x0000F90827F1C53a10cb7A02335B175320002935;

    uint256 private gameId;
    uint256 private dealBlock;

    function setUp() public override {
        super.setUp();
        vm.prank(key);
        gameId = game.startTournamentGame(id, first, 1, 0);
        dealBlock = vm.getBlockNumber();
    }

    function testFuzz_turnsScoreAsTheTwinDoesAndEndAtTheLimit(bytes32 luck) public {
        PlainRules.State memory state;
        uint8 count = 3;
        for (uint256 turn; turn < 4 && count == 3; ++turn) {
            _mine();
            bytes32 hash = keccak256(abi.encode(luck, turn));
            vm.setBlockhash(vm.getBlockNumber() - 1, hash);
            uint32 packed;
            (packed, count) = _plan(state, hash, gameId);
            vm.prank(turn % 2 == 0 ? key : first);
            game.playTurn(gameId, hash, packed, count);
            assertEq(views.tournamentScores(id, first), state.score);
        }
        assertTrue(views.getGame(gameId).status == IGames.GameStatus.SUBMITTED);
        vm.warp(views.getTournament(id).terms.endTime);
        assertTrue(views.getTournament(id).canFinalize);
    }

    function test_aTurnIsNotPlayedInTheBlockThatDealsIt() public {
        assertTrue(views.canPlayTurn(gameId));
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.TurnTooEarly.selector, dealBlock));
        _turn(0, 0, 0);
    }

    function testFuzz_aTurnIsNotPlayedOnAChosenHash(bytes32 chosen) public {
        bytes32 hash = _mine();
        vm.assume(chosen != hash);
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.WrongBlockHash.selector, chosen, hash));
        _turn(chosen, 0, 0);
    }

    function test_aTurnIsNotRepeatedOrReordered() public {
        (bytes32 hash, uint32 packed,) = _firstTurn();
        bytes32 later = _mine();
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.WrongBlockHash.selector, later, hash));
        _turn(later, packed, 3);
        _turn(hash, packed, 3);
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.TurnTooEarly.selector, dealBlock + 2));
        _turn(hash, packed, 3);
        bytes32 next = _mine();
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.WrongBlockHash.selector, hash, next));
        _turn(hash, packed, 3);
    }

    function test_aTurnIsExactlyItsMoves() public {
        (bytes32 hash, uint32 packed,) = _firstTurn();
        vm.expectRevert(abi.encodeWithSelector(IGames.BadMoveCount.selector, 4, 3));
        _turn(hash, packed, 4);
        vm.expectRevert(abi.encodeWithSelector(Replay.StrayBits.selector, 0));
        _turn(hash, packed, 2);
        vm.expectRevert(abi.encodeWithSelector(Replay.WrongWordCount.selector, 1, 0));
        _turn(hash, packed, 0);
        vm.expectRevert(abi.encodeWithSelector(Replay.IllegalMove.selector, 1));
        _turn(hash, 0, 3);
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, second));
        vm.prank(second);
        game.playTurn(gameId, hash, packed, 3);
        vm.expectRevert(
            abi.encodeWithSelector(IGames.WrongKindOfGame.selector, gameId, id, IGames.Format.Live)
        );
        vm.prank(first);
        game.submitTournamentScore(id, gameId, 0, _oneMove(), 1, 1);
    }

    function testFuzz_aShortTurnEndsTheGame(uint8 count) public {
        count %= 3;
        (bytes32 hash, uint32 packed,) = _firstTurn();
        _turn(hash, packed % uint32(1024) ** count, count);
        assertEq(views.getGame(gameId).moveCount, count);
        assertFalse(views.canPlayTurn(gameId));
        hash = _mine();
        vm.expectRevert(
            abi.encodeWithSelector(IGames.GameNotActive.selector, gameId, IGames.GameStatus.SUBMITTED)
        );
        _turn(hash, 0, 0);
    }

    function test_aTurnLandsAfter256BlocksAndNotAfterTheHistoryWindow() public {
        (bytes32 hash, uint32 packed, uint256 score) = _firstTurn();
        // The chain's history contract, as EIP-2935 gives it, which keeps 8,191 hashes.
        vm.etch(
            HISTORY,
            hex"3373fffffffffffffffffffffffffffffffffffffffe14604657602036036042575f35600143038111604257611fff81430311604257611fff9006545f5260205ff35b5f5ffd5b5f35611fff60014303065500"
        );
        vm.store(HISTORY, bytes32(dealBlock % 8191), hash);
        vm.roll(dealBlock + 8191);
        _turn(hash, packed, 3);

        hash = _mine();
        vm.roll(dealBlock + 8191 + 8192);
        assertFalse(views.canPlayTurn(gameId));
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.TurnExpired.selector, dealBlock + 8191));
        _turn(hash, 0, 0);
        vm.expectRevert(abi.encodeWithSelector(ILiveTurns.TurnExpired.selector, dealBlock + 8191));
        _turn(0, 0, 0);
        assertEq(views.tournamentScores(id, first), score);
    }

    function test_aBankedScoreWinsThoughThePlayerVanishes() public {
        (bytes32 hash, uint32 packed,) = _firstTurn();
        _turn(hash, packed, 3);
        hash = _mine();
        _warpPastGrace(id);
        assertFalse(views.canPlayTurn(gameId));
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentEnded.selector, _now() - 1));
        vm.prank(first);
        game.playTurn(gameId, hash, 0, 0);
        game.finalizeTournament(id);
        assertEq(_collect(id, first), 18e6);
    }

    function _firstTurn() private returns (bytes32 hash, uint32 packed, uint256 score) {
        PlainRules.State memory state;
        hash = _mine();
        (packed,) = _plan(state, hash, gameId);
        score = state.score;
    }

    function _turn(bytes32 hash, uint32 packed, uint8 count) private {
        vm.prank(key);
        game.playTurn(gameId, hash, packed, count);
    }
}
