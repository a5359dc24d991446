// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ITournaments} from "../../interfaces/ITournaments.sol";
import {Prizes} from "../../libraries/Prizes.sol";
import {Games} from "../Games.sol";

/// @dev What is stored about tournaments, and what follows from it. The files beside this one change it.
abstract contract TournamentStore is ITournaments, Games {
    /// @dev An account's part in a tournament. Scores live only in the games.
    struct Part {
        bool isListed;
        bool joined;
        uint8 attemptsUsed;
        uint48 lastGameId;
        /// @dev The best of the games before the last.
        uint48 earlierBestId;
        /// @dev Fee and sponsorship, until they are refunded.
        uint128 paid;
        /// @dev For good: it cannot join again.
        bool hasLeft;
    }

    struct Contest {
        Terms terms;
        address creator;
        TournamentStatus status;
        uint8 openGames;
        /// @dev From sponsors and the weekly pool together.
        uint256 sponsorship;
        uint256 fromWeeklyPool;
        address[] players;
        mapping(address account => Part) parts;
    }

    /// @custom:storage-location erc7201:blokaz.Tournaments
    struct TournamentsStorage {
        uint256 count;
        mapping(uint256 id => Contest) contests;
        mapping(address account => uint256[]) idsOf;
    }

    bytes32 private constant TOURNAMENTS_SLOT =
        0xfc7d897bea24cd267e4e4e6a3ff37ae691365ebc51a63b51332f1cc763f5ed00;

    /// @dev How long after the end an open game may still finish.
    uint256 internal constant GRACE = 15 minutes;
    /// @dev Seats that are given up must be free for this long, or holding them would cost nothing.
    uint256 private constant LEAVING_NOTICE = 1 hours;

    function _contest(uint256 id) internal view returns (Contest storage) {
        return _tournaments().contests[id];
    }

    function _openContest(uint256 id) internal view returns (Contest storage contest) {
        contest = _contest(id);
        require(contest.status == TournamentStatus.OPEN, TournamentNotOpen(id, contest.status));
    }

    /// @dev Once this is true no score can change: no game can start, and none can finish.
    function _canFinalize(Contest storage contest) internal view returns (bool) {
        if (contest.status != TournamentStatus.OPEN) return false;
        uint256 endTime = contest.terms.endTime;
        return block.timestamp > endTime + GRACE || (block.timestamp >= endTime && contest.openGames == 0);
    }

    function _isRefunding(Contest storage contest) internal view returns (bool) {
        return contest.status == TournamentStatus.REFUNDED || contest.status == TournamentStatus.CANCELLED;
    }

    function _fees(Contest storage contest) internal view returns (uint256) {
        return contest.terms.entryFee * contest.players.length;
    }

    function _bestGameId(Part storage part) internal view returns (uint48) {
        return
            _game(part.lastGameId).score > _game(part.earlierBestId).score
                ? part.lastGameId
                : part.earlierBestId;
    }

    function _bestScore(Contest storage contest, address player) internal view returns (uint32) {
        return _game(_bestGameId(contest.parts[player])).score;
    }

    function _canLeave(Contest storage contest, address player) internal view returns (bool) {
        Part storage part = contest.parts[player];
        if (contest.status != TournamentStatus.OPEN || !part.joined) return false;
        if (contest.players.length == 1 && part.attemptsUsed == 0) return true;
        return
            block.timestamp + LEAVING_NOTICE <= Math.min(contest.terms.startTime, contest.terms.joinDeadline);
    }

    /// @return prizes What each entrant wins as the scores stand, in order of joining.
    /// @return isVoid There are fewer than two entrants, or no score, so nobody wins.
    function _prizes(Contest storage contest) internal view returns (uint256[] memory prizes, bool isVoid) {
        uint256[] memory scores = new uint256[](contest.players.length);
        bool hasScore;
        for (uint256 i; i < scores.length; ++i) {
            scores[i] = _bestScore(contest, contest.players[i]);
            hasScore = hasScore || scores[i] > 0;
        }
        isVoid = scores.length < 2 || !hasScore;
        prizes = Prizes.split(isVoid ? 0 : Prizes.pool(_fees(contest), contest.sponsorship), scores);
    }

    function _tournaments() internal pure returns (TournamentsStorage storage $) {
        assembly {
            $.slot := TOURNAMENTS_SLOT
        }
    }
}
