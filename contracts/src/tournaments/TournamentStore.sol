// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Games} from "../core/Games.sol";
import {IArena} from "../interfaces/IArena.sol";
import {ITournamentTypes} from "../interfaces/ITournamentTypes.sol";

/// @dev What is stored about tournaments. The files beside this one change it. A member may never be moved or
/// renamed, so the terms lie in two structs, and two members are unused.
abstract contract TournamentStore is ITournamentTypes, Games {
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
        /// @dev Its index in `players`, so that leaving needs no search. One who joins too late to leave, unless
        /// alone, is spared the write.
        uint16 row;
        /// @dev Its prize has been credited.
        bool hasCollected;
    }

    /// @dev The first of the `Terms`.
    struct StoredTerms {
        address token;
        uint256 entryFee;
        uint64 startTime;
        uint64 joinDeadline;
        uint64 endTime;
        /// @dev Unused: see `Cup`.
        uint8 maxPlayers;
        Format format;
        uint8 rulesVersion;
        uint16 moveLimit;
        uint8 attempts;
        address inviteSigner;
        string name;
    }

    /// @dev What a score has won.
    struct Award {
        uint16 place;
        uint240 prize;
    }

    /// @dev Every tournament has one: the rest of its `Terms`, and all that it takes to decide who wins.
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
        StoredTerms terms;
        address creator;
        TournamentStatus status;
        /// @dev Unused: see `Cup`.
        uint8 openGames;
        /// @dev From sponsors and the weekly pool together.
        uint256 sponsorship;
        uint256 fromWeeklyPool;
        address[] players;
        mapping(address account => Part) parts;
        Cup cup;
        Series series;
        /// @dev It had a sponsor while joining was open, and before anybody could know who was winning.
        bool wasSponsoredEarly;
        /// @dev An attempt has been started.
        bool wasPlayed;
        /// @dev `_keptPlayersOut`, as it stood when the tournament was closed.
        bool closedKeepingOut;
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
    uint256 private constant GRACE = 15 minutes;
    /// @dev Seats that are given up must be free for this long, or holding them would cost nothing.
    uint256 private constant LEAVING_NOTICE = 1 hours;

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

    function _saveTerms(Contest storage contest, Terms memory terms) internal {
        StoredTerms storage stored = contest.terms;
        stored.token = terms.token;
        stored.entryFee = terms.entryFee;
        stored.startTime = terms.startTime;
        stored.joinDeadline = terms.joinDeadline;
        stored.endTime = terms.endTime;
        stored.format = terms.format;
        stored.rulesVersion = terms.rulesVersion;
        stored.moveLimit = terms.moveLimit;
        stored.attempts = terms.attempts;
        stored.inviteSigner = terms.inviteSigner;
        stored.name = terms.name;

        Cup storage cup = contest.cup;
        cup.maxPlayers = terms.maxPlayers;
        cup.referee = terms.referee;
        cup.reviewSeconds = terms.reviewSeconds;
        cup.turnSeconds = terms.turnSeconds;
        cup.prizeShares = terms.prizeShares;
    }

    function _termsOf(Contest storage contest) internal view returns (Terms memory terms) {
        StoredTerms storage stored = contest.terms;
        terms.token = stored.token;
        terms.entryFee = stored.entryFee;
        terms.startTime = stored.startTime;
        terms.joinDeadline = stored.joinDeadline;
        terms.endTime = stored.endTime;
        terms.format = stored.format;
        terms.rulesVersion = stored.rulesVersion;
        terms.moveLimit = stored.moveLimit;
        terms.attempts = stored.attempts;
        terms.inviteSigner = stored.inviteSigner;
        terms.name = stored.name;

        Cup storage cup = contest.cup;
        terms.maxPlayers = cup.maxPlayers;
        terms.referee = cup.referee;
        terms.reviewSeconds = cup.reviewSeconds;
        terms.turnSeconds = cup.turnSeconds;
        terms.prizeShares = cup.prizeShares;
    }

    /// @dev The last second in which an open game can finish.
    function _latestFinish(Contest storage contest) internal view returns (uint256) {
        return contest.terms.endTime + GRACE;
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
        return _isInTimeToLeave(contest.terms);
    }

    function _isInTimeToLeave(StoredTerms storage terms) internal view returns (bool) {
        return block.timestamp + LEAVING_NOTICE <= Math.min(terms.startTime, terms.joinDeadline);
    }

    function _tournaments() internal pure returns (TournamentsStorage storage $) {
        assembly {
            $.slot := TOURNAMENTS_SLOT
        }
    }
}
