// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IRanked} from "../interfaces/IRanked.sol";
import {Replay} from "../libraries/Replay.sol";
import {KeyAccess} from "../core/KeyAccess.sol";
import {Leaderboard} from "./Leaderboard.sol";

abstract contract Ranked is IRanked, Leaderboard, KeyAccess {
    /// @dev Stands for Ranked in a play key's scope. No tournament has this id.
    uint256 private constant RANKED = 0;

    /// @inheritdoc IRanked
    function startGame(bytes32 seedHash) external returns (uint256 gameId) {
        return _start(_msgSender(), seedHash);
    }

    /// @inheritdoc IRanked
    function startGameFor(address player, bytes32 seedHash) external returns (uint256 gameId) {
        _checkPlaysFor(player, RANKED);
        return _start(player, seedHash);
    }

    /// @inheritdoc IRanked
    function restartGame(uint256 openGameId, bytes32 seedHash) external returns (uint256 gameId) {
        address player = _release(openGameId);
        _closeGame(openGameId);
        return _start(player, seedHash);
    }

    /// @inheritdoc IRanked
    function submitScore(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) external {
        _submit(gameId, seed, packedMoves, score, moveCount);
    }

    /// @inheritdoc IRanked
    function submitAndStart(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount,
        bytes32 nextSeedHash
    ) external returns (uint256 nextGameId) {
        return _start(_submit(gameId, seed, packedMoves, score, moveCount), nextSeedHash);
    }

    /// @inheritdoc IRanked
    function abandonGame(uint256 gameId) external {
        _release(gameId);
        _closeGame(gameId);
    }

    /// @inheritdoc IRanked
    function activeGame(address player) external view returns (uint256) {
        return _player(player).activeRankedGameId;
    }

    function _start(address player, bytes32 seedHash) private whenNotPaused returns (uint48 gameId) {
        PlayerRecord storage record = _player(player);
        require(record.activeRankedGameId == 0, GameAlreadyActive(record.activeRankedGameId));
        gameId = _openGame(player, RANKED, Format.Replay, Replay.RULES_VERSION, MAX_MOVES, seedHash);
        record.activeRankedGameId = gameId;
    }

    function _submit(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) private returns (address player) {
        player = _release(gameId);
        _prove(gameId, seed, packedMoves, score, moveCount);
        if (!_player(player).isBanned) _enter(player, score, gameId, block.timestamp);
    }

    /// @dev Checks that the caller plays this open ranked game, and frees its player to start another.
    function _release(uint256 gameId) private returns (address player) {
        player = _activeGame(gameId, RANKED, Format.Replay).player;
        require(_playsFor(player, RANKED), NotYourGame(gameId, player));
        _player(player).activeRankedGameId = 0;
    }
}
