// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ILeaderboard} from "../interfaces/ILeaderboard.sol";
import {Admin} from "./Admin.sol";
import {Games} from "./Games.sol";

/// @dev A row stays in the seat that it was given. The ranking is a list of seat numbers, one byte each, so
/// a new top score rewrites one row and two words, not fifty rows.
abstract contract Leaderboard is ILeaderboard, Games, Admin {
    using Bytes for bytes;

    struct Row {
        address player;
        uint32 score;
        uint48 gameId;
    }

    struct Best {
        uint32 score;
        bool isCounted;
        /// @dev The player is on the board if the row in this seat is theirs.
        uint8 seat;
    }

    struct Week {
        /// @dev With `tail`, the ranking: seats, best first. They are always the numbers below `size`.
        bytes32 head;
        bytes18 tail;
        uint8 size;
        uint32 playerCount;
        mapping(uint8 seat => Row) rows;
        mapping(address player => Best) bests;
    }

    /// @custom:storage-location erc7201:blokaz.Leaderboard
    struct LeaderboardStorage {
        mapping(uint256 epoch => Week) byEpoch;
    }

    bytes32 private constant LEADERBOARD_SLOT =
        0xf4cfdf9a4511dac4f5a2df8ce06cf93a71e875da31cd5b159f8c6603eaac1e00;
    uint256 private constant SEATS = 50;

    /// @inheritdoc ILeaderboard
    function strikeEntry(uint256 gameId, string calldata reason) external onlyOwner {
        Game storage game = _game(gameId);
        uint256 epoch = game.updatedAt / 7 days;
        Week storage week = _week(epoch);
        uint8 seat = week.bests[game.player].seat;
        require(gameId != 0 && week.rows[seat].gameId == gameId, NotOnLeaderboard(gameId));
        require(bytes(reason).length > 0, ReasonMissing());

        game.status = GameStatus.REJECTED;
        if (week.bests[game.player].score == week.rows[seat].score) week.bests[game.player].score = 0;
        _removeSeat(week, seat);

        emit EntryStruck(epoch, game.player, gameId, reason);
    }

    /// @inheritdoc ILeaderboard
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

    /// @inheritdoc ILeaderboard
    function weeklyBest(uint256 epoch, address player) external view returns (uint32) {
        return _week(epoch).bests[player].score;
    }

    /// @inheritdoc ILeaderboard
    function weeklyPlayerCount(uint256 epoch) external view returns (uint256) {
        return _week(epoch).playerCount;
    }

    /// @inheritdoc ILeaderboard
    function getCurrentEpoch() public view returns (uint256) {
        return block.timestamp / 7 days;
    }

    function _enter(address player, uint32 score, uint256 gameId) internal {
        Week storage week = _week(getCurrentEpoch());
        Best storage best = week.bests[player];
        if (!best.isCounted) ++week.playerCount;
        best.isCounted = true;
        if (score > best.score) best.score = score;

        // The score takes over a seat: the player's own, else a new one, else the last row's.
        bytes memory ranking = _ranking(week);
        uint256 from = ranking.length;
        if (week.rows[best.seat].player == player) from = ranking.indexOf(bytes1(best.seat));
        else if (from == SEATS) --from;
        else ranking = bytes.concat(ranking, bytes1(SafeCast.toUint8(from)));
        uint8 seat = uint8(ranking[from]);
        if (score <= week.rows[seat].score) return;

        uint256 to = _firstBelow(week, ranking, from, score);
        _setRanking(week, ranking.replace(to, bytes.concat(bytes1(seat), ranking.slice(to, from))));
        week.rows[seat] = Row({player: player, score: score, gameId: SafeCast.toUint48(gameId)});
        best.seat = seat;
    }

    /// @dev Closes the gap in the ranking, and moves the highest seat's row into the empty one.
    function _removeSeat(Week storage week, uint8 seat) private {
        bytes memory ranking = _ranking(week);
        uint8 last = week.size - 1;
        uint256 gap = ranking.indexOf(bytes1(seat));
        ranking[ranking.indexOf(bytes1(last))] = bytes1(seat);
        _setRanking(week, bytes.concat(ranking.slice(0, gap), ranking.slice(gap + 1)));
        week.rows[seat] = week.rows[last];
        week.bests[week.rows[last].player].seat = seat;
        delete week.rows[last];
    }

    /// @dev The first rank before `end` with a lower score, or `end`. An equal score came earlier, and stays.
    function _firstBelow(Week storage week, bytes memory ranking, uint256 end, uint32 score)
        private
        view
        returns (uint256 rank)
    {
        while (rank < end) {
            uint256 middle = (rank + end) / 2;
            if (week.rows[uint8(ranking[middle])].score < score) end = middle;
            else rank = middle + 1;
        }
    }

    function _ranking(Week storage week) private view returns (bytes memory) {
        return bytes.concat(week.head, week.tail).slice(0, week.size);
    }

    function _setRanking(Week storage week, bytes memory ranking) private {
        // forge-lint: disable-next-line(unsafe-typecast)
        (week.head, week.tail) = (bytes32(ranking), bytes18(ranking.slice(32)));
        week.size = SafeCast.toUint8(ranking.length);
    }

    function _week(uint256 epoch) private view returns (Week storage) {
        return _leaderboard().byEpoch[epoch];
    }

    function _leaderboard() private pure returns (LeaderboardStorage storage $) {
        assembly {
            $.slot := LEADERBOARD_SLOT
        }
    }
}
