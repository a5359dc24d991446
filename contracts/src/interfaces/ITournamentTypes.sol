// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "./IGames.sol";

/// @title The terms, events and errors of `ITournaments`
interface ITournamentTypes {
    /// @dev Frozen at creation, but for the invite signer of a tournament that has one.
    struct Terms {
        address token;
        uint256 entryFee;
        /// @dev Within the next 90 days. 0 means now.
        uint64 startTime;
        /// @dev Still to come, and at least 10 minutes before the end.
        uint64 joinDeadline;
        /// @dev 20 minutes to 30 days after the start.
        uint64 endTime;
        /// @dev 2 to 5,000.
        uint16 maxPlayers;
        IGames.Format format;
        uint8 rulesVersion;
        /// @dev A multiple of 3 from 3 to 3,000, or to 300 for Live.
        uint16 moveLimit;
        /// @dev 1 to 10.
        uint8 attempts;
        /// @dev 0 for a tournament that anyone may join.
        address inviteSigner;
        /// @dev At most 48 characters of UTF-8. It is not checked for being well formed.
        string name;
        /// @dev Up to 100 weights above zero, best place first and never rising. None means 50:25:15.
        uint32[] prizeShares;
        /// @dev 0 for none. A referee decides whose score counts, so there is one only where entry is free. Then
        /// only the creator may sponsor, and neither the creator nor the referee may join.
        address referee;
        /// @dev With a referee, 1 hour to 3 days, from 15 minutes after the end. Otherwise 0.
        uint32 reviewSeconds;
        /// @dev For an Arena, a multiple of 3 from 15 to 30. Otherwise 0. An Arena has 10 to 60 rounds of three
        /// moves, one attempt, at most 200 seats and no referee. Its join deadline is its start, and its end
        /// follows from its rounds, whatever is given for those two.
        uint8 turnSeconds;
    }

    /// @dev A tournament's place among the weekly rounds that have its terms.
    struct Series {
        /// @dev The first round, or 0 for a tournament that has never been weekly.
        uint48 firstId;
        /// @dev The round after this one, or 0 while there is none.
        uint48 nextId;
        /// @dev Whether another round may follow this one.
        bool isWeekly;
    }

    enum TournamentStatus {
        NONE,
        OPEN,
        SETTLED,
        REFUNDED,
        CANCELLED
    }

    struct Strike {
        address player;
        /// @dev The game that was their best.
        uint48 gameId;
        string reason;
    }

    event TournamentCreated(uint256 indexed id, address indexed creator, Terms terms);
    event WeeklySet(uint256 indexed id, bool isWeekly);
    event TournamentRepeated(uint256 indexed id, uint256 indexed nextId);
    event InviteSignerReplaced(uint256 indexed id, address inviteSigner);
    event TournamentJoined(uint256 indexed id, address indexed player);
    event TournamentLeft(uint256 indexed id, address indexed player);
    /// @dev The sponsor is this contract when the weekly pool pays.
    event TournamentSponsored(uint256 indexed id, address indexed sponsor, uint256 amount);
    /// @dev The player's score in this tournament is now 0. Their games stay as they were played.
    event ScoreStruck(uint256 indexed id, address indexed player, uint256 bestGameId, string reason);
    /// @dev The scores of the first `counted` entrants have been counted, and another page is to come.
    event ScoresCounted(uint256 indexed id, uint256 counted);
    /// @dev With what it adds to the protocol's revenue and to the weekly pool. The rest waits to be collected.
    event TournamentClosed(
        uint256 indexed id, TournamentStatus status, uint256 protocolRevenue, uint256 weeklyPool
    );
    event PrizeAwarded(uint256 indexed id, address indexed player, uint256 amount);
    event RefundClaimed(uint256 indexed id, address indexed account, uint256 amount);

    error TermOutOfRange(string term, uint256 value, uint256 min, uint256 max);
    error MoveLimitNotWholeTrios(uint256 moveLimit);
    error RefereeNeedsFreeEntry();
    error ArenaHasNoReferee();
    error NotWeekly(uint256 id);
    error AlreadyRepeated(uint256 id, uint256 nextId);
    error TooEarlyToRepeat(uint256 joinDeadline);
    error TournamentNotOpen(uint256 id, TournamentStatus status);
    error NotCreator(uint256 id, address creator);
    error NotInviteOnly(uint256 id);
    error BadInvite(uint256 id);
    error JoiningClosed(uint256 joinDeadline);
    error TournamentFull(uint256 maxPlayers);
    error AlreadyJoined(uint256 id, address player);
    error AlreadyLeft(uint256 id, address player);
    /// @dev The creator and the referee of a refereed tournament could gain from a strike.
    error OfficialsCannotJoin(uint256 id);
    error CannotLeave(uint256 id, address player);
    error NotJoined(uint256 id, address player);
    error ZeroAmount();
    error OnlyCreatorMaySponsor(uint256 id);
    error WeeklyPoolTooSmall(uint256 amount, uint256 available);
    error TournamentNotStarted(uint256 startTime);
    error TournamentStarted(uint256 startTime);
    error TournamentEnded(uint256 deadline);
    error WrongAttempt(uint256 attempt, uint256 expected);
    error NoAttemptsLeft(uint256 attempts);
    error NotReferee(uint256 id, address referee);
    error NotInReview(uint256 from, uint256 to);
    error NoScoreToStrike(uint256 id, address player);
    error BadReason(uint256 length, uint256 limit);
    error TooEarlyToFinalize(uint256 id, uint256 lastChange);
}
