// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IArena} from "../interfaces/IArena.sol";
import {ICups} from "../interfaces/ICups.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {Games} from "../core/Games.sol";

/// @dev What is stored about tournaments, and what follows from it. The files beside this one change it.
abstract contract TournamentStore is ITournaments, ICups, Games {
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
        /// @dev Its index in `players`, so that leaving needs no search. It is 0 for one who joined too late to
        /// leave, or under the first release.
        uint16 row;
        /// @dev Its prize from a cup has been credited.
        bool hasCollected;
    }

    /// @dev What a score has won in a cup.
    struct Award {
        uint16 place;
        uint240 prize;
    }

    struct Cup {
        uint16 maxPlayers;
        uint16 openGames;
        address referee;
        uint32 reviewSeconds;
        uint8 turnSeconds;
        uint32[] prizeShares;
        Strike[] strikes;
        uint16 pagesCounted;
        /// @dev With `best`, the `Prizes.Tally` between one page and the next.
        uint16 tiedOut;
        uint32[] best;
        mapping(uint256 score => Award) awards;
        uint256 uncollected;
    }

    struct Contest {
        Terms terms;
        address creator;
        TournamentStatus status;
        /// @dev A cup has a wider one of its own.
        uint8 openGames;
        /// @dev From sponsors and the weekly pool together.
        uint256 sponsorship;
        uint256 fromWeeklyPool;
        address[] players;
        mapping(address account => Part) parts;
        /// @dev Empty unless it is a cup.
        Cup cup;
        Series series;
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
    /// @dev The scores that one call counts.
    uint256 internal constant PAGE = 300;
    /// @dev Fixing 100 prizes costs as much gas as counting this many scores, so the last page has fewer.
    uint256 private constant AWARDING = 200;

    /// @custom:oz-upgrades-unsafe-allow state-variable-immutable
    IArena internal immutable ARENA;

    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor(IArena arenaContract) {
        ARENA = arenaContract;
    }

    function _contest(uint256 id) internal view returns (Contest storage) {
        return _tournaments().contests[id];
    }

    function _openContest(uint256 id) internal view returns (Contest storage contest) {
        contest = _contest(id);
        require(contest.status == TournamentStatus.OPEN, TournamentNotOpen(id, contest.status));
    }

    function _isCup(Contest storage contest) internal view returns (bool) {
        return contest.terms.maxPlayers == 0 && contest.cup.maxPlayers > 0;
    }

    function _maxPlayers(Contest storage contest) internal view returns (uint16) {
        return _isCup(contest) ? contest.cup.maxPlayers : contest.terms.maxPlayers;
    }

    function _referee(Contest storage contest) internal view returns (address) {
        return _isCup(contest) ? contest.cup.referee : address(0);
    }

    function _extras(Contest storage contest) internal view returns (Extras memory) {
        return Extras({
            maxPlayers: _maxPlayers(contest),
            prizeShares: contest.cup.prizeShares,
            referee: contest.cup.referee,
            reviewSeconds: contest.cup.reviewSeconds,
            turnSeconds: contest.cup.turnSeconds
        });
    }

    function _noteGameOpened(Contest storage contest) internal {
        if (_isCup(contest)) ++contest.cup.openGames;
        else ++contest.openGames;
    }

    function _noteGameEnded(Contest storage contest) internal {
        if (_isCup(contest)) --contest.cup.openGames;
        else --contest.openGames;
    }

    /// @dev The last second in which a score can change: by a game, a referee or the opening of a turn.
    function _lastChange(uint256 id) internal view returns (uint256) {
        Contest storage contest = _contest(id);
        if (contest.terms.format == Format.Arena) return ARENA.lastChange(id);
        return contest.terms.endTime + GRACE + (_isCup(contest) ? contest.cup.reviewSeconds : 0);
    }

    /// @dev Once this is true no score can change, except in an Arena whose beacon comes after its 7 days.
    function _canFinalize(uint256 id) internal view returns (bool) {
        Contest storage contest = _contest(id);
        if (contest.status != TournamentStatus.OPEN || block.timestamp < contest.terms.endTime) return false;
        return _waitsForNobody(id) || block.timestamp > _lastChange(id);
    }

    function _waitsForNobody(uint256 id) private view returns (bool) {
        Contest storage contest = _contest(id);
        if (!_isCup(contest)) return contest.openGames == 0;
        Cup storage cup = contest.cup;
        if (contest.terms.format != Format.Arena) return cup.openGames == 0 && cup.referee == address(0);
        uint256 entrants = contest.players.length;
        return entrants < 2 || cup.pagesCounted > 0 || ARENA.getSchedule(id).opened == entrants;
    }

    /// @dev It is 1 for up to 100 entrants.
    function _pagesLeft(Contest storage contest) internal view returns (uint256) {
        if (contest.status != TournamentStatus.OPEN) return 0;
        return Math.ceilDiv(contest.players.length + AWARDING, PAGE) - contest.cup.pagesCounted;
    }

    function _isRefunding(Contest storage contest) internal view returns (bool) {
        return contest.status == TournamentStatus.REFUNDED || contest.status == TournamentStatus.CANCELLED;
    }

    function _fees(Contest storage contest) internal view returns (uint256) {
        return contest.terms.entryFee * contest.players.length;
    }

    function _pool(Contest storage contest) internal view returns (uint256) {
        return Prizes.pool(_fees(contest), contest.sponsorship);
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
        return _isInTimeToLeave(contest.terms);
    }

    function _isInTimeToLeave(Terms storage terms) internal view returns (bool) {
        return block.timestamp + LEAVING_NOTICE <= Math.min(terms.startTime, terms.joinDeadline);
    }

    /// @dev It is 0 until the cup is settled, since no score has an award before.
    function _uncollectedPrize(Contest storage contest, address player) internal view returns (uint256) {
        if (contest.parts[player].hasCollected) return 0;
        return contest.cup.awards[_bestScore(contest, player)].prize;
    }

    /// @dev Reads every score, so it is not for a cup.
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
        prizes = Prizes.split(isVoid ? 0 : _pool(contest), new uint32[](0), scores);
    }

    function _tournaments() internal pure returns (TournamentsStorage storage $) {
        assembly {
            $.slot := TOURNAMENTS_SLOT
        }
    }
}
