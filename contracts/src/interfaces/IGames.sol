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
        uint256 indexed gameId,
        address indexed player,
        uint256 indexed tournamentId,
        bytes32 salt,
        Format format,
        uint8 rulesVersion,
        uint16 moveLimit,
        bytes32 seedHash
    );
    /// @dev A game was abandoned, or a Live game played its last turn. An abandoned Live game that has banked a
    /// score is `SUBMITTED`. The only other end is `ScoreSubmitted`.
    event GameEnded(uint256 indexed gameId, GameStatus status);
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
}
