// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ILeaderboard} from "../interfaces/ILeaderboard.sol";
import {Admin} from "../core/Admin.sol";
import {Games} from "../core/Games.sol";

/// @dev A row stays in the seat that it was given. The ranking is a list of seat numbers, best first and one
/// byte each, so a new top score rewrites one row and two words, not fifty rows.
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
        /// @dev The ranking's first 32 bytes, and then its last 18. The seats in use are those below `size`.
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
    function strikeEntry(uint256 gameId, string calldata reason) external onlyGuardianOrOwner {
        Game storage game = _game(gameId);
        uint256 epoch = game.updatedAt / 7 days;
        Week storage week = _week(epoch);
        uint8 seat = week.bests[game.player].seat;
        require(gameId != 0 && week.rows[seat].gameId == gameId, NotOnLeaderboard(gameId));
        // A strike is for good, so a stolen guardian key must not reach every week there has been.
        if (epoch + 1 < getCurrentEpoch()) _checkOwner();
        require(bytes(reason).length > 0, ReasonMissing());

        game.status = GameStatus.REJECTED;
        if (week.bests[game.player].score == week.rows[seat].score) week.bests[game.player].score = 0;
        _removeSeat(week, seat);

        emit EntryStruck(epoch, game.player, gameId, reason);
    }

    /// @inheritdoc ILeaderboard
    function banPlayer(address player, string calldata reason) external onlyGuardianOrOwner {
        require(player != address(0) && !_player(player).isBanned, BanUnchanged(player));
        require(bytes(reason).length > 0, ReasonMissing());

        _player(player).isBanned = true;
        Week storage week = _week(getCurrentEpoch());
        uint8 seat = week.bests[player].seat;
        if (week.rows[seat].player == player) _removeSeat(week, seat);
        emit PlayerBanned(player, reason);
    }

    /// @inheritdoc ILeaderboard
    function unbanPlayer(address player) external onlyOwner {
        require(_player(player).isBanned, BanUnchanged(player));
        _player(player).isBanned = false;
        emit PlayerUnbanned(player);
    }

    /// @inheritdoc ILeaderboard
    function restoreEntry(uint256 gameId) external {
        Game storage game = _game(gameId);
        bool isEligible =
            game.status == GameStatus.SUBMITTED && game.tournamentId == 0 && !_player(game.player).isBanned;
        require(isEligible && _enter(game.player, game.score, gameId, game.updatedAt), NotRestorable(gameId));
        emit EntryRestored(game.updatedAt / 7 days, game.player, gameId);
    }

    /// @inheritdoc ILeaderboard
    function isBanned(address player) external view returns (bool) {
        return _player(player).isBanned;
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
    function weeklyPlayerCount(uint256 epoch) public view returns (uint256) {
        return _week(epoch).playerCount;
    }

    /// @inheritdoc ILeaderboard
    function getCurrentEpoch() public view returns (uint256) {
        return block.timestamp / 7 days;
    }

    /// @dev Counts a score in the week of its `time`.
    /// @return isSeated Whether it is good enough for a row.
    function _enter(address player, uint32 score, uint256 gameId, uint256 time)
        internal
        returns (bool isSeated)
    {
        Week storage week = _week(time / 7 days);
        Best storage best = week.bests[player];
        bool hasRow = best.isCounted && week.rows[best.seat].player == player;
        if (!best.isCounted) ++week.playerCount;
        best.isCounted = true;
        if (score > best.score) best.score = score;

        // The score takes over a seat: the player's own, else a new one, else the last row's.
        bytes memory ranking = _ranking(week);
        uint256 from = ranking.length;
        if (hasRow) from = ranking.indexOf(bytes1(best.seat));
        else if (from == SEATS) --from;
        else ranking = bytes.concat(ranking, bytes1(SafeCast.toUint8(from)));
        uint8 seat = uint8(ranking[from]);
        if (!_beats(score, time, week.rows[seat])) return false;

        uint256 to = _firstBeaten(week, ranking, from, score, time);
        _setRanking(week, ranking.replace(to, bytes.concat(bytes1(seat), ranking.slice(to, from))));
        week.rows[seat] = Row({player: player, score: score, gameId: SafeCast.toUint48(gameId)});
        best.seat = seat;
        return true;
    }

    /// @return place From 1, or 0 if the player has no row that week.
    function _rowOf(uint256 epoch, address player) internal view returns (uint256 place, uint256 score) {
        Week storage week = _week(epoch);
        uint8 seat = week.bests[player].seat;
        if (player == address(0) || week.rows[seat].player != player) return (0, 0);
        return (_ranking(week).indexOf(bytes1(seat)) + 1, week.rows[seat].score);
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

    /// @dev The first rank before `end` whose row this score beats, or `end`.
    function _firstBeaten(Week storage week, bytes memory ranking, uint256 end, uint32 score, uint256 time)
        private
        view
        returns (uint256 rank)
    {
        unchecked {
            while (rank < end) {
                uint256 middle = (rank + end) / 2;
                if (_beats(score, time, week.rows[uint8(ranking[middle])])) end = middle;
                else rank = middle + 1;
            }
        }
    }

    /// @dev Of equal scores the earlier wins, which only a restored one can be.
    function _beats(uint32 score, uint256 time, Row storage row) private view returns (bool) {
        uint32 other = row.score;
        return
            score > other || (score == other && time < block.timestamp && time < _game(row.gameId).updatedAt);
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
