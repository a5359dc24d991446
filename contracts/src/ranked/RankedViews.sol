// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {Games} from "../core/Games.sol";
import {IRankedViews} from "../interfaces/IViews.sol";
import {LeaderboardStore} from "./LeaderboardStore.sol";

abstract contract RankedViews is IRankedViews, LeaderboardStore, Games {
    using Bytes for bytes;

    /// @inheritdoc IRankedViews
    function activeGame(address player) external view returns (uint256) {
        return _player(player).activeRankedGameId;
    }

    /// @inheritdoc IRankedViews
    function isBanned(address player) external view returns (bool) {
        return _player(player).isBanned;
    }

    /// @inheritdoc IRankedViews
    function getLeaderboard(uint256 epoch) external view returns (Entry[] memory entries) {
        Week storage week = _week(epoch);
        bytes memory ranking = _ranking(week);
        entries = new Entry[](ranking.length);
        for (uint256 rank; rank < ranking.length; ++rank) {
            Row memory row = week.rows[uint8(ranking[rank])];
            entries[rank] = Entry({
                player: row.player,
                score: row.score,
                gameId: row.gameId,
                submittedAt: _game(row.gameId).updatedAt
            });
        }
    }

    /// @inheritdoc IRankedViews
    function weeklyBest(uint256 epoch, address player) external view returns (uint32) {
        return _week(epoch).bests[player].score;
    }

    /// @inheritdoc IRankedViews
    function weeklyPlayerCount(uint256 epoch) external view returns (uint256) {
        return _week(epoch).playerCount;
    }

    /// @inheritdoc IRankedViews
    function getCurrentEpoch() external view returns (uint256) {
        return _currentEpoch();
    }

    /// @return place From 1, or 0 if the player has no row that week.
    function _rowOf(uint256 epoch, address player) internal view returns (uint256 place, uint256 score) {
        Week storage week = _week(epoch);
        uint8 seat = week.bests[player].seat;
        if (player == address(0) || week.rows[seat].player != player) return (0, 0);
        return (_ranking(week).indexOf(bytes1(seat)) + 1, week.rows[seat].score);
    }
}
