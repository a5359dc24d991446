// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Games} from "../core/Games.sol";
import {ILedger} from "../interfaces/ILedger.sol";
import {IParents} from "../interfaces/IParents.sol";
import {IRankedViews} from "../interfaces/IViews.sol";
import {ClassicViews} from "./ClassicViews.sol";
import {LeaderboardStore} from "./LeaderboardStore.sol";

abstract contract RankedViews is IRankedViews, ClassicViews, LeaderboardStore, Games {
    /// @inheritdoc IRankedViews
    function activeGame(address player) external view returns (uint256) {
        return _player(player).activeRankedGameId;
    }

    /// @inheritdoc IRankedViews
    function isBanned(address player) external view returns (bool) {
        return _player(player).isBanned;
    }

    /// @inheritdoc IRankedViews
    function getLeaderboard(uint256 epoch) public view returns (Entry[] memory entries) {
        Week storage week = _week(epoch);
        bytes memory ranking = _ranking(week);
        IParents parents = ILedger(address(this)).parents();

        // A wallet and its linked guests are one person, who keeps only their best row.
        address[] memory people = new address[](ranking.length);
        Row[] memory rows = new Row[](ranking.length);
        uint256 count;
        for (uint256 rank; rank < ranking.length; ++rank) {
            Row memory row = week.rows[uint8(ranking[rank])];
            address parent = parents.parentOf(row.player);
            people[count] = parent == address(0) ? row.player : parent;
            if (!_isListedBefore(people, count)) rows[count++] = row;
        }

        entries = new Entry[](count);
        for (uint256 i; i < count; ++i) {
            Row memory row = rows[i];
            entries[i] = Entry({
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
        Entry[] memory entries = getLeaderboard(epoch);
        for (uint256 i; i < entries.length; ++i) {
            if (entries[i].player == player) return (i + 1, entries[i].score);
        }
    }

    function _isListedBefore(address[] memory people, uint256 index) private pure returns (bool) {
        for (uint256 i; i < index; ++i) {
            if (people[i] == people[index]) return true;
        }
        return false;
    }
}
