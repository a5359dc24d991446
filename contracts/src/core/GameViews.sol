// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGameViews} from "../interfaces/IViews.sol";
import {Paging} from "../libraries/Paging.sol";
import {Games} from "./Games.sol";

abstract contract GameViews is IGameViews, Games {
    /// @inheritdoc IGameViews
    function gameSalt(uint256 gameId) external view returns (bytes32) {
        return _game(gameId).salt;
    }

    /// @inheritdoc IGameViews
    function getGame(uint256 gameId) external view returns (Game memory) {
        return _game(gameId);
    }

    /// @inheritdoc IGameViews
    function gameCount() external view returns (uint256) {
        return _games().count;
    }

    /// @inheritdoc IGameViews
    function getPlayer(address player) external view returns (Player memory) {
        PlayerRecord storage record = _player(player);
        return Player({
            lastGameId: record.lastGameId,
            activeRankedGameId: record.activeRankedGameId,
            gameCount: record.gameCount
        });
    }

    /// @inheritdoc IGameViews
    function getHistory(uint256 fromGameId, uint256 limit)
        external
        view
        returns (uint256[] memory ids, Game[] memory games)
    {
        uint256 size;
        for (uint256 id = fromGameId; id != 0 && size < limit && size < Paging.MAX_PAGE; ++size) {
            id = _game(id).previousGameId;
        }
        ids = new uint256[](size);
        games = new Game[](size);
        for (uint256 i; i < size; ++i) {
            ids[i] = i == 0 ? fromGameId : games[i - 1].previousGameId;
            games[i] = _game(ids[i]);
        }
    }
}
