// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title The record of every game, ranked or in a tournament
interface IGames {
    /// @dev Replay: one committed seed deals the game, and its moves come at the end. Ranked games are of
    /// this format. Live: a block hash deals each trio, and its moves come at once. Arena: see
    /// `IArena`. Such a game is recorded only after it has been played.
    enum Format {
        Replay,
        Live,
        Arena
    }

    enum GameStatus {
        NONE,
        ACTIVE,
        SUBMITTED,
        ABANDONED,
        REJECTED
    }

    struct Game {
        address player;
        GameStatus status;
        Format format;
        uint8 rulesVersion;
        uint16 moveLimit;
        /// @dev 0 for a ranked game.
        uint48 tournamentId;
        uint32 score;
        uint16 moveCount;
        uint48 startBlock;
        /// @dev The block that logged the newest moves, or the start if there are none.
        uint48 lastBlock;
        /// @dev The time of `lastBlock`.
        uint40 updatedAt;
        /// @dev The same player's game before this one, or 0.
        uint48 previousGameId;
        bytes32 seedHash;
        bytes32 salt;
    }

    struct Player {
        uint48 lastGameId;
        uint48 activeRankedGameId;
        uint32 gameCount;
    }

    event GameStarted(
        uint256 indexed gameId, address indexed player, uint256 indexed tournamentId, bytes32 salt
    );
    /// @dev Follows every `GameStarted`, with the rest of the game's record.
    event GameTerms(
        uint256 indexed gameId, Format format, uint8 rulesVersion, uint16 moveLimit, bytes32 seedHash
    );
    /// @dev Follows a `GameAbandoned`, and the `TurnPlayed` that ends a game. The only other end is
    /// `ScoreSubmitted`, which always means `SUBMITTED`.
    event GameEnded(uint256 indexed gameId, GameStatus status);
    /// @dev A Live game that is closed this way still counts with the score that it has banked.
    event GameAbandoned(uint256 indexed gameId, address indexed player);
    event ScoreSubmitted(
        uint256 indexed gameId,
        address indexed player,
        uint32 score,
        uint16 moveCount,
        uint256 dealSeed,
        uint256[] packedMoves
    );

    error GameNotActive(uint256 gameId, GameStatus status);
    error NotYourGame(uint256 gameId, address player);
    /// @dev The game belongs to another tournament, to none, or to the other format.
    error WrongKindOfGame(uint256 gameId, uint256 tournamentId, Format format);
    error WrongSeed(uint256 gameId);
    error BadMoveCount(uint256 moveCount, uint256 limit);
    error WrongScore(uint256 claimed, uint256 replayed);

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
