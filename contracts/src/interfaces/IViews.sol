// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IClassic} from "./IClassic.sol";
import {IGames} from "./IGames.sol";
import {ITournamentTypes} from "./ITournamentTypes.sol";

// What can be read of games, weeks and tournaments, so that no screen has to scan logs. Call these on the proxy
// of `BlokzGame`, which answers with the code of `BlokzViews`.

interface IGameViews is IGames {
    /// @notice The contract's half of a Replay game's deal seed, `keccak256(abi.encode(seed, salt))`.
    function gameSalt(uint256 gameId) external view returns (bytes32);

    /// @notice All zero for an id that has not been given out. Ids start at 1.
    function getGame(uint256 gameId) external view returns (Game memory);

    function gameCount() external view returns (uint256);

    function getPlayer(address player) external view returns (Player memory);

    /// @notice A page of one player's games, newest first.
    /// @param fromGameId Their `lastGameId`, or the `previousGameId` of the page before's last game.
    /// @param limit At most 50 are returned.
    function getHistory(uint256 fromGameId, uint256 limit)
        external
        view
        returns (uint256[] memory ids, Game[] memory games);
}

interface IRankedViews {
    struct Entry {
        address player;
        uint32 score;
        uint256 gameId;
        uint64 submittedAt;
    }

    /// @notice The player's open ranked game, or 0.
    function activeGame(address player) external view returns (uint256);

    /// @notice The salt of a commitment made by `commitSeed`, or 0 if there is none.
    function saltOf(address player, bytes32 seedHash) external view returns (bytes32);

    /// @notice The commitment and the deal that a game was signed for. It reverts with `NotCommitted` unless the
    /// game's player has committed to the key that signed it.
    function dealOf(IClassic.SignedGame calldata signed)
        external
        view
        returns (bytes32 seedHash, uint256 dealSeed);

    /// @notice The game that `recordGame` recorded on a deal, or 0.
    function gameOfDeal(uint256 dealSeed) external view returns (uint256);

    function isBanned(address player) external view returns (bool);

    /// @notice `block.timestamp / 7 days`: weeks turn on Thursday at 00:00 UTC.
    function getCurrentEpoch() external view returns (uint256);

    /// @notice Best first.
    function getLeaderboard(uint256 epoch) external view returns (Entry[] memory);

    /// @notice A player's best that week, on the board or not. 0 for none.
    function weeklyBest(uint256 epoch, address player) external view returns (uint32);

    /// @notice How many players submitted a score that week.
    function weeklyPlayerCount(uint256 epoch) external view returns (uint256);
}

interface ITournamentViews is ITournamentTypes {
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
        uint256 playerCount;
        uint256 sponsorship;
        /// @dev What the winners would share.
        uint256 prizePool;
        bool canFinalize;
        Series series;
        /// @dev While it is open, the last second for which it waits on a game, a referee or a sealed turn. An
        /// Arena with money waits 7 days from `IArena.openableSince`. One with none waits for good, which reads
        /// as `type(uint256).max`.
        uint256 lastChange;
        /// @dev How many calls to `finalizeTournament` it still takes, as it stands.
        uint256 pagesLeft;
        /// @dev The prizes that their winners have not collected.
        uint256 uncollected;
        /// @dev Its referee has struck a score, so it is not refunded for having none.
        bool hasStrikes;
        /// @dev It has a fee and a free seat, it had a sponsor before its first game, and its joining closed while a
        /// pause or a delisting kept fees out. Whoever did that could have joined first to win the sponsorship, so it
        /// is refunded. If the sponsorship came later, only that is refunded, and it is not in `prizePool`.
        bool joiningWasBlocked;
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

    struct Entrant {
        address player;
        uint32 score;
        uint256 gameId;
    }

    struct Due {
        uint256 id;
        address token;
        uint256 amount;
    }

    /// @notice Reverts at the first term that `createTournament` would refuse, but for the token.
    /// @param terms With a real `startTime`, and not 0.
    function checkTerms(Terms calldata terms) external view;

    /// @notice Reverts if an open tournament has no seat for this player, whatever their invite and their money.
    function checkMayJoin(uint256 id, address player) external view;

    function tournamentCount() external view returns (uint256);

    /// @notice Its status is `NONE` if there is no such tournament. Ids start at 1.
    function getTournament(uint256 id) external view returns (Tournament memory);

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

    /// @notice At most 500 entrants from this index on. They are in order of joining, but that the last takes
    /// the place of one who leaves.
    function getEntrants(uint256 id, uint256 from) external view returns (Entrant[] memory);

    /// @notice A referee's strikes, paged like `getTournaments`.
    function getStrikes(uint256 id, uint256 cursor) external view returns (Strike[] memory page, uint256 next);

    function getSeat(uint256 id, address player) external view returns (Seat memory);

    function canLeave(uint256 id, address player) external view returns (bool);

    function hasLeft(uint256 id, address player) external view returns (bool);

    /// @notice A player's best score, counting what an open Live game has banked.
    function tournamentScores(uint256 id, address player) external view returns (uint32);

    /// @notice Whether a Live game can take another turn: it is open, in time, and its hash has not expired.
    function canPlayTurn(uint256 gameId) external view returns (bool);

    /// @notice The prize or refund that `collect` would credit. While more than one page waits to be counted it
    /// is `type(uint256).max`, which means unknown.
    function dueOf(uint256 id, address account) external view returns (uint256);

    /// @notice `dueOf`, for each of 20 of an account's tournaments, paged like `getTournaments`.
    function getDues(address account, uint256 cursor) external view returns (Due[] memory page, uint256 next);
}
