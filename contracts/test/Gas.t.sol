// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "./duels/DuelBase.sol";
import {PlainRules} from "./support/PlainRules.sol";
import {ReplayHarness} from "./support/ReplayHarness.sol";

/// `npm test` fails if a figure differs from `snapshots/Gas.json`, and `npm run forge -- test` rewrites them.
contract Gas is DuelBase {
    function test_replay() public {
        string memory json = vm.readFile("../packages/engine/test/vectors.json");
        ReplayHarness replay = new ReplayHarness();
        uint256 moveCount = vm.parseJsonUint(json, ".games[7].moveCount");
        replay.play(
            vm.parseJsonUint(json, ".games[7].seed"),
            vm.parseJsonUintArray(json, ".games[7].packedMoves"),
            moveCount
        );
        vm.snapshotGasLastCall(string.concat("replay of ", vm.toString(moveCount), " moves"));
    }

    function test_ranked() public {
        for (uint160 player = 1; player <= 50; ++player) {
            _scoreRanked(address(player), 4);
        }
        bytes32 seed = _seedScoring(5);
        vm.startPrank(first);
        uint256 gameId = game.startGame(_commit(seed, first), address(0), 0);
        vm.snapshotGasLastCall("startGame");
        game.submitScore(gameId, seed, _oneMove(), 5, 1, 0);
        vm.snapshotGasLastCall("submitScore, top of a full board");
    }

    function test_signedRanked() public {
        _authorize(first, address(game), 0);
        bytes32 seed = _seedScoring(5);
        _forward(key, address(game), abi.encodeCall(game.startGame, (_commit(seed, first), first, 0)));
        vm.snapshotGasLastCall("startGame, signed by a key");
        _forward(key, address(game), abi.encodeCall(game.submitScore, (1, seed, _oneMove(), 5, 1, seed)));
        vm.snapshotGasLastCall("submitScore and start the next, signed by a key");
    }

    function test_liveTurn() public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.format = IGames.Format.Live;
        uint256 id = _create(terms);
        _join(id, first);
        _authorize(first, address(game), id);
        vm.startPrank(key);
        uint256 gameId = game.startTournamentGame(id, first, 1, 0);
        bytes32 hash = _mine();
        PlainRules.State memory state;
        (uint32 packed, uint8 count) = _plan(state, hash, gameId);
        game.playTurn(gameId, hash, packed, count);
        vm.snapshotGasLastCall("playTurn");
    }

    function test_duelMove() public {
        _move(_opened(0), second, 0, 80);
        vm.snapshotGasLastCall("answerAndFire");
    }

    function test_finalize() public {
        uint256 id = _played(3, 2, 1);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        vm.snapshotGasLastCall("finalizeTournament, 3 players");
    }
}
