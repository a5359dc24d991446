// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../core/KeyAccess.sol";
import {IRanked} from "../interfaces/IRanked.sol";
import {Replay} from "../libraries/Replay.sol";
import {Leaderboard} from "./Leaderboard.sol";

abstract contract Ranked is IRanked, Leaderboard, KeyAccess {
    /// @dev Stands for Ranked in a play key's scope. No tournament has this id.
    uint256 private constant RANKED = 0;

    /// @inheritdoc IRanked
    function startGame(bytes32 seedHash, address player, uint256 openGameId)
        external
        returns (uint256 gameId)
    {
        if (player == address(0)) player = _msgSender();
        _checkPlaysFor(player, RANKED);
        if (openGameId != 0) {
            require(_release(openGameId) == player, NotYourGame(openGameId, _game(openGameId).player));
            _closeGame(openGameId);
        }
        return _start(player, seedHash);
    }

    /// @inheritdoc IRanked
    function submitScore(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount,
        bytes32 nextSeedHash
    ) external returns (uint256 nextGameId) {
        address player = _release(gameId);
        _prove(gameId, seed, packedMoves, score, moveCount);
        if (!_player(player).isBanned) _enter(player, score, gameId, block.timestamp);
        if (nextSeedHash != 0) return _start(player, nextSeedHash);
    }

    /// @inheritdoc IRanked
    function abandonGame(uint256 gameId) external {
        _release(gameId);
        _closeGame(gameId);
    }

    function _start(address player, bytes32 seedHash) private whenNotPaused returns (uint48 gameId) {
        PlayerRecord storage record = _player(player);
        require(record.activeRankedGameId == 0, GameAlreadyActive(record.activeRankedGameId));
        gameId = _openGame(player, RANKED, Format.Replay, Replay.RULES_VERSION, Replay.MAX_MOVES, seedHash);
        record.activeRankedGameId = gameId;
    }

    /// @dev Checks that the caller plays this open ranked game, and frees its player to start another.
    function _release(uint256 gameId) private returns (address player) {
        player = _activeGame(gameId, RANKED, Format.Replay).player;
        require(_playsFor(player, RANKED), NotYourGame(gameId, player));
        _player(player).activeRankedGameId = 0;
    }
}
