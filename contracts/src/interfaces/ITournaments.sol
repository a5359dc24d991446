// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "./IGames.sol";
import {ILedger} from "./ILedger.sol";
import {IPlayKeys} from "./IPlayKeys.sol";

/// @title Tournaments that anyone can create
/// @notice Of the entry fees, 5% go to the protocol and 5% to the weekly pool. The rest, with all
/// sponsorship, is split 50:25:15 among the best three who scored. Tied players share the places that they
/// span. Everything rounds down, and the dust goes to the weekly pool. With fewer than two entrants, or no
/// score, everyone takes back what they paid. `ILedger` has the assumptions about tokens, and `ICups` larger
/// tournaments and other prize tables.
interface ITournaments {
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
        /// @dev 2 to 64.
        uint8 maxPlayers;
        IGames.Format format;
        uint8 rulesVersion;
        /// @dev A multiple of 3 from 3 to 3,000, or to 300 for Live.
        uint16 moveLimit;
        /// @dev 1 to 10.
        uint8 attempts;
        /// @dev 0 for a tournament that anyone may join.
        address inviteSigner;
        /// @dev At most 48 bytes, which may be anything.
        string name;
    }

    enum TournamentStatus {
        NONE,
        OPEN,
        SETTLED,
        REFUNDED,
        CANCELLED
    }

    enum Phase {
        Upcoming,
        Running,
        Finished
    }

    struct Tournament {
        uint256 id;
        Terms terms;
        address creator;
        TournamentStatus status;
        uint8 playerCount;
        uint256 sponsorship;
        /// @dev What the winners would share.
        uint256 prizePool;
        bool canFinalize;
    }

    struct Seat {
        bool joined;
        uint8 attemptsUsed;
        /// @dev The game that was started and not ended, or 0. It stays here after the time to finish it.
        uint256 openGameId;
        uint32 bestScore;
        /// @dev The fee and sponsorship that this account has paid and not taken back.
        uint256 paid;
    }

    struct Standing {
        address player;
        uint32 score;
        uint256 gameId;
        /// @dev What the player was credited, or would be if the tournament ended now.
        uint256 prize;
    }

    /// @dev A prize or refund that `settleAndClaim` would add to `claimable`.
    struct Due {
        uint256 id;
        address token;
        uint256 amount;
    }

    event TournamentCreated(uint256 indexed id, address indexed creator, Terms terms);
    event InviteSignerReplaced(uint256 indexed id, address inviteSigner);
    event TournamentJoined(uint256 indexed id, address indexed player);
    event TournamentLeft(uint256 indexed id, address indexed player);
    /// @dev The sponsor is this contract when the weekly pool pays.
    event TournamentSponsored(uint256 indexed id, address indexed sponsor, uint256 amount);
    event TournamentClosed(uint256 indexed id, TournamentStatus status);
    event PrizeAwarded(uint256 indexed id, address indexed player, uint256 amount);
    /// @dev What a settled tournament adds to the protocol's revenue, and with the dust to the weekly pool.
    event FeesBooked(uint256 indexed id, uint256 protocolRevenue, uint256 weeklyPool);
    event RefundClaimed(uint256 indexed id, address indexed account, uint256 amount);

    error TermOutOfRange(string term, uint256 value, uint256 min, uint256 max);
    error MoveLimitNotWholeTrios(uint256 moveLimit);
    error TournamentNotOpen(uint256 id, TournamentStatus status);
    error NotCreator(uint256 id, address creator);
    error NotInviteOnly(uint256 id);
    error BadInvite(uint256 id);
    error JoiningClosed(uint256 joinDeadline);
    error TournamentFull(uint256 maxPlayers);
    error AlreadyJoined(uint256 id, address player);
    error AlreadyLeft(uint256 id, address player);
    error CannotLeave(uint256 id, address player);
    error NotJoined(uint256 id, address player);
    error ZeroAmount();
    error WeeklyPoolTooSmall(uint256 amount, uint256 available);
    error TournamentNotStarted(uint256 startTime);
    error TournamentStarted(uint256 startTime);
    error TournamentEnded(uint256 deadline);
    error WrongAttempt(uint256 attempt, uint256 expected);
    error NoAttemptsLeft(uint256 attempts);
    error TooEarlyToFinalize(uint256 id, uint256 latestFinish);
    error NothingToRefund(uint256 id, address account);
    error TooManyTournaments(uint256 count, uint256 limit);

    function createTournament(Terms calldata terms) external returns (uint256 id);

    /// @notice Pays the entry fee, up to and including the second of the join deadline.
    /// @param invite Empty for an open tournament. Otherwise the invite signer's EIP-712 signature of
    /// `Invite(uint256 tournamentId,address player)`, in the domain "Blokaz", version "1".
    function joinTournament(uint256 id, bytes calldata invite) external;

    /// @notice `joinTournament`, with a permit for the fee and a play key, each of which may be left out.
    function joinTournamentWith(
        uint256 id,
        bytes calldata invite,
        ILedger.Permit calldata permit,
        IPlayKeys.NewKey calldata key
    ) external;

    /// @notice Gives up the caller's seat for good, and credits their fee to `claimable`. What they have
    /// sponsored stays. It works until an hour before the start or the join deadline, whichever is first,
    /// and at any time for a lone entrant who has started no game.
    function leaveTournament(uint256 id) external;

    /// @notice Adds to the prizes, before the end. No fee is taken from it.
    function sponsorTournament(uint256 id, uint256 amount) external;

    function sponsorTournamentWith(uint256 id, uint256 amount, ILedger.Permit calldata permit) external;

    /// @notice Owner only. Sponsors from the weekly pool, which gets it back if there is a refund.
    function sponsorFromWeeklyPool(uint256 id, uint256 amount) external;

    /// @notice Creator only. Voids a leaked invite link. Those who have joined stay.
    function replaceInviteSigner(uint256 id, address inviteSigner) external;

    /// @notice Creator only, before the start. Everyone can then take back what they paid.
    function cancelTournament(uint256 id) external;

    /// @notice Uses an attempt, and closes the player's open game here. For the player or their play key.
    /// @param attempt Counts from 1, so a resent call fails.
    /// @param seedHash As for a ranked game. Live ignores it.
    function startTournamentGame(uint256 id, address player, uint8 attempt, bytes32 seedHash)
        external
        returns (uint256 gameId);

    /// @notice Proves a Replay game, until 15 minutes after the end. For the player or their play key.
    function submitTournamentScore(
        uint256 id,
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) external;

    /// @notice Credits the prizes or opens the refunds, once. Anyone may call it when 15 minutes have passed
    /// since the end, or from the end on if no game is open. A cup takes `pagesLeft` calls, and one with a
    /// referee waits for the end of the review.
    function finalizeTournament(uint256 id) external;

    /// @notice Credits the caller's own fee and sponsorship to `claimable`. It finalizes first if needed,
    /// unless it is a cup.
    function claimRefund(uint256 id) external;

    /// @notice Finalizes and takes the caller's refund from each of at most 10 tournaments, where that can
    /// still be done, and then claims the token.
    function settleAndClaim(uint256[] calldata ids, address token) external;

    /// @notice The same for an account, ending in `claimTo`, and for whoever may call that. It also collects
    /// the account's prize or refund from cups that have been finalized.
    function settleAndClaimTo(uint256[] calldata ids, address token, address account, address to) external;

    function canLeave(uint256 id, address player) external view returns (bool);

    function hasLeft(uint256 id, address player) external view returns (bool);

    /// @notice A player's best score, counting what an open Live game has banked.
    function tournamentScores(uint256 id, address player) external view returns (uint32);

    function tournamentCount() external view returns (uint256);

    /// @notice Its status is `NONE` if there is no such tournament. Ids start at 1.
    function getTournament(uint256 id) external view returns (Tournament memory);

    function getSeat(uint256 id, address player) external view returns (Seat memory);

    /// @notice Every entrant, in order of joining, but that the last takes the place of one who leaves.
    function getStandings(uint256 id) external view returns (Standing[] memory);

    /// @notice A page of the tournaments in a phase, newest first. One call looks at no more than 500, so a
    /// short page may not be the last.
    /// @param cursor 0 for the first page, and then the `next` of the page before.
    /// @param limit At most 50 are returned.
    /// @return page The tournaments.
    /// @return next 0 after the last page.
    function getTournaments(Phase phase, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next);

    /// @notice Those that an account created, joined or sponsored, paged like `getTournaments`.
    function getPlayerTournaments(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next);

    /// @notice What is due, which may be 0, from each of 20 of an account's tournaments. Paged like the others.
    function getDues(address account, uint256 cursor) external view returns (Due[] memory page, uint256 next);
}
