// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Admin} from "../core/Admin.sol";
import {Games} from "../core/Games.sol";
import {ILeaderboard} from "../interfaces/ILeaderboard.sol";
import {LeaderboardStore} from "./LeaderboardStore.sol";

/// @dev Seats scores, and takes them off.
abstract contract Leaderboard is ILeaderboard, LeaderboardStore, Games, Admin {
    using Bytes for bytes;

    uint256 private constant SEATS = 50;

    /// @inheritdoc ILeaderboard
    function strikeEntry(uint256 gameId, string calldata reason) external onlyGuardianOrOwner {
        Game storage game = _game(gameId);
        uint256 epoch = game.updatedAt / 7 days;
        Week storage week = _week(epoch);
        uint8 seat = week.bests[game.player].seat;
        require(gameId != 0 && week.rows[seat].gameId == gameId, NotOnLeaderboard(gameId));
        // A strike is for good, so a stolen guardian key must not reach every week there has been.
        if (epoch + 1 < _currentEpoch()) _checkOwner();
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
        Week storage week = _week(_currentEpoch());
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
        if (!_beats(score, gameId, week.rows[seat])) return false;

        uint256 to = _firstBeaten(week, ranking, from, score, gameId);
        _setRanking(week, ranking.replace(to, bytes.concat(bytes1(seat), ranking.slice(to, from))));
        week.rows[seat] = Row({player: player, score: score, gameId: SafeCast.toUint48(gameId)});
        best.seat = seat;
        return true;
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
    function _firstBeaten(Week storage week, bytes memory ranking, uint256 end, uint32 score, uint256 gameId)
        private
        view
        returns (uint256 rank)
    {
        unchecked {
            while (rank < end) {
                uint256 middle = (rank + end) / 2;
                if (_beats(score, gameId, week.rows[uint8(ranking[middle])])) end = middle;
                else rank = middle + 1;
            }
        }
    }

    /// @dev A total order, so that the board does not depend on the order in which games are restored.
    function _beats(uint32 score, uint256 gameId, Row storage row) private view returns (bool) {
        uint32 otherScore = row.score;
        if (score != otherScore) return score > otherScore;
        uint256 time = _game(gameId).updatedAt;
        uint256 otherTime = _game(row.gameId).updatedAt;
        return time == otherTime ? gameId < row.gameId : time < otherTime;
    }

    function _setRanking(Week storage week, bytes memory ranking) private {
        // forge-lint: disable-next-line(unsafe-typecast)
        (week.head, week.tail) = (bytes32(ranking), bytes18(ranking.slice(32)));
        week.size = SafeCast.toUint8(ranking.length);
    }
}
