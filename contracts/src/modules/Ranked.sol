// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IRanked} from "../interfaces/IRanked.sol";
import {Replay} from "../libraries/Replay.sol";
import {Leaderboard} from "./Leaderboard.sol";

abstract contract Ranked is IRanked, Leaderboard {
    /// @inheritdoc IRanked
    function restartGame(uint256 openGameId, bytes32 seedHash) external returns (uint256 gameId) {
        abandonGame(openGameId);
        return startGame(seedHash);
    }

    /// @inheritdoc IRanked
    function submitScore(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) external {
        _release(gameId);
        _prove(gameId, seed, packedMoves, score, moveCount);
        _enter(msg.sender, score, gameId);
    }

    /// @inheritdoc IRanked
    function activeGame(address player) external view returns (uint256) {
        return _player(player).activeRankedGameId;
    }

    /// @inheritdoc IRanked
    function startGame(bytes32 seedHash) public whenNotPaused returns (uint256 gameId) {
        Player storage player = _player(msg.sender);
        require(player.activeRankedGameId == 0, GameAlreadyActive(player.activeRankedGameId));

        player.activeRankedGameId =
            _openGame(msg.sender, 0, Format.Replay, Replay.RULES_VERSION, MAX_MOVES, seedHash);
        return player.activeRankedGameId;
    }

    /// @inheritdoc IRanked
    function abandonGame(uint256 gameId) public {
        _release(gameId);
        _closeGame(gameId);
    }

    /// @dev Checks that this is the caller's open ranked game, and frees them to start another.
    function _release(uint256 gameId) private {
        address player = _activeGame(gameId, 0, Format.Replay).player;
        require(player == msg.sender, NotYourGame(gameId, player));

        _player(player).activeRankedGameId = 0;
    }
}
