// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ILedger} from "./ILedger.sol";
import {ITournaments} from "./ITournaments.sol";

/// @title Tournaments with more seats, a prize table or a referee, and weekly series
/// @notice A cup is a tournament that the types in `ITournaments` cannot describe: it has more than 64 seats,
/// prize shares of its own, a referee or the Arena format. It is joined, played, sponsored and refunded through the same
/// functions, and its prizes follow the same rules. Two things differ:
///
/// - `finalizeTournament` counts one page of its scores a call. The last page fixes what each score wins, and
///   each winner then collects their prize with `settleAndClaimTo`.
/// - The lists in `ITournaments`, `getDues` and `settleAndClaim` skip it, and `getTournament` and
///   `getStandings` revert with `IsACup`. The views here serve every tournament, cup or not.
interface ICups {
    /// @dev The terms that `ITournaments.Terms` has no room for. They are frozen too.
    struct Extras {
        /// @dev 2 to 5,000. It takes the place of `Terms.maxPlayers`, which reads 0 in a cup.
        uint16 maxPlayers;
        /// @dev Up to 100 weights above zero, best place first and never rising. None means 50:25:15.
        uint32[] prizeShares;
        /// @dev 0 for none. Only a tournament with no entry fee can have one. A referee could strike everyone
        /// but an account of their own, so then only the creator may sponsor it.
        address referee;
        /// @dev With a referee, 1 hour to 3 days, from 15 minutes after the end. Otherwise 0.
        uint32 reviewSeconds;
        /// @dev For an Arena, a multiple of 3 from 15 to 30. Otherwise 0. An Arena has 10 to 60 rounds of three
        /// moves, one attempt, at most 200 seats and no referee. Its join deadline is its start, and its end
        /// follows from its rounds, whatever `Terms` gives for those two.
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

    struct Details {
        uint256 id;
        ITournaments.Terms terms;
        Extras extras;
        Series series;
        address creator;
        ITournaments.TournamentStatus status;
        uint256 playerCount;
        uint256 sponsorship;
        /// @dev What the winners would share.
        uint256 prizePool;
        bool canFinalize;
        /// @dev While it is open, the last second in which a score can change. An Arena's moves with its beacon.
        uint256 lastChange;
        /// @dev How many calls to `finalizeTournament` it still takes, at the present number of entrants.
        uint256 pagesLeft;
        /// @dev The prizes of a settled cup that their winners have not collected.
        uint256 uncollected;
    }

    struct Entrant {
        address player;
        uint32 score;
        uint256 gameId;
    }

    struct Strike {
        address player;
        /// @dev The game that was their best.
        uint48 gameId;
        string reason;
    }

    /// @dev A cup's `TournamentCreated`.
    event CupCreated(uint256 indexed id, address indexed creator, ITournaments.Terms terms, Extras extras);
    /// @dev The scores of the first `counted` entrants have been counted.
    event ScoresCounted(uint256 indexed id, uint256 counted);
    /// @dev The player's score in this tournament is now 0. Their games stay as they were played.
    event ScoreStruck(uint256 indexed id, address indexed player, uint256 bestGameId, string reason);
    event WeeklySet(uint256 indexed id, bool isWeekly);
    event TournamentRepeated(uint256 indexed id, uint256 indexed nextId);

    error IsACup(uint256 id);
    error RefereeNeedsFreeEntry();
    error ArenaHasNoReferee();
    error OnlyCreatorMaySponsor(uint256 id);
    error NotReferee(uint256 id, address referee);
    error NotInReview(uint256 from, uint256 to);
    error NoScoreToStrike(uint256 id, address player);
    error BadReason(uint256 length, uint256 limit);
    error NotWeekly(uint256 id);
    error AlreadyRepeated(uint256 id, uint256 nextId);
    error TooEarlyToRepeat(uint256 joinDeadline);

    /// @notice `createTournament` with more terms. The result is a cup only if it has to be.
    /// @param terms Its `maxPlayers` is ignored.
    /// @param isWeekly As for `setWeekly`.
    /// @param sponsorship What the creator adds to the prizes at once, which may be 0.
    /// @param permit For that amount. It may be left out.
    function createTournamentWith(
        ITournaments.Terms calldata terms,
        Extras calldata extras,
        bool isWeekly,
        uint256 sponsorship,
        ILedger.Permit calldata permit
    ) external returns (uint256 id);

    /// @notice Referee only, during the review. Sets a player's score to 0, for good.
    /// @param reason 1 to 200 bytes, which anyone can read.
    function strikeScore(uint256 id, address player, string calldata reason) external;

    /// @notice Creator only, on a series' newest round. Lets anyone open the next, or stops that.
    function setWeekly(uint256 id, bool isWeekly) external;

    /// @notice Opens the next round of a weekly tournament, once joining this one has closed. It has the same
    /// creator and terms, the fewest whole weeks later that put it in the future. It moves no money.
    function repeatTournament(uint256 id) external returns (uint256 nextId);

    /// @notice Its status is `NONE` if there is no such tournament.
    function getDetails(uint256 id) external view returns (Details memory);

    /// @notice At most 500 entrants, from an index in the order of `getStandings`.
    function getEntrants(uint256 id, uint256 from) external view returns (Entrant[] memory);

    /// @notice A referee's strikes, paged like `getTournaments`.
    function getStrikes(uint256 id, uint256 cursor) external view returns (Strike[] memory page, uint256 next);

    /// @notice `getTournaments`, with the cups.
    function listTournaments(ITournaments.Phase phase, uint256 cursor, uint256 limit)
        external
        view
        returns (Details[] memory page, uint256 next);

    /// @notice `getPlayerTournaments`, with the cups.
    function listPlayerTournaments(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (Details[] memory page, uint256 next);

    /// @notice `getDues`, with the cups. Each amount is as `dueOf` gives it.
    function listDues(address account, uint256 cursor)
        external
        view
        returns (ITournaments.Due[] memory page, uint256 next);

    /// @notice The prize or refund that `settleAndClaimTo` would add to `claimable`. No call could read all of a
    /// cup's scores, so for one that waits to be finalized this is `type(uint256).max`, which means unknown.
    function dueOf(uint256 id, address account) external view returns (uint256);
}
