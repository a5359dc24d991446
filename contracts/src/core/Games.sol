// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IGames} from "../interfaces/IGames.sol";
import {Replay} from "../libraries/Replay.sol";

/// @dev Opens and proves games. Who may do so, and when, is for the modules built on this one.
abstract contract Games is IGames {
    using SafeCast for uint256;

    /// @dev `Player`, and what shares its slot.
    struct PlayerRecord {
        uint48 lastGameId;
        uint48 activeRankedGameId;
        uint32 gameCount;
        bool isBanned;
    }

    /// @custom:storage-location erc7201:blokaz.Games
    struct GamesStorage {
        uint48 count;
        mapping(uint256 gameId => Game) games;
        mapping(address player => PlayerRecord) players;
    }

    bytes32 private constant GAMES_SLOT = 0x897a8ec37aaeca6bd3fc0b548b536fd882f6c242ce47e2ac70bbbeb6320c9800;

    function _openGame(
        address player,
        uint256 tournamentId,
        Format format,
        uint8 rulesVersion,
        uint16 moveLimit,
        bytes32 seedHash
    ) internal returns (uint48 gameId) {
        gameId = ++_games().count;
        // Other formats have no seed, nor has a game that `Classic` deals.
        if (format != Format.Replay) seedHash = 0;
        bytes32 salt = seedHash == 0 ? bytes32(0) : _saltOf(gameId);

        // Assignments with no call between them become one write to each slot.
        PlayerRecord storage record = _player(player);
        Game storage game = _game(gameId);
        uint48 tournament = tournamentId.toUint48();
        game.player = player;
        game.status = GameStatus.ACTIVE;
        game.format = format;
        game.rulesVersion = rulesVersion;
        game.moveLimit = moveLimit;
        game.tournamentId = tournament;
        _bank(game, 0, 0);
        game.startBlock = game.lastBlock;
        game.previousGameId = record.lastGameId;
        if (seedHash != 0) (game.seedHash, game.salt) = (seedHash, salt);
        record.lastGameId = gameId;
        ++record.gameCount;

        emit GameStarted(gameId, player, tournamentId, salt, format, rulesVersion, moveLimit, seedHash);
    }

    function _saltOf(uint256 gameId) internal view returns (bytes32) {
        return keccak256(abi.encode(blockhash(block.number - 1), block.chainid, address(this), gameId));
    }

    /// @dev Ends an active Replay game, given the seed that its start committed to.
    function _prove(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) internal {
        Game storage game = _game(gameId);
        require(keccak256(abi.encodePacked(seed, game.player)) == game.seedHash, WrongSeed(gameId));
        _replay(gameId, uint256(keccak256(abi.encode(seed, game.salt))), packedMoves, score, moveCount);
    }

    /// @dev Ends a game with the score that its moves make. A second version of the rules must be chosen by
    /// `game.rulesVersion`, here and for Live turns.
    function _replay(
        uint256 gameId,
        uint256 dealSeed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) internal {
        Game storage game = _game(gameId);
        require(moveCount > 0 && moveCount <= game.moveLimit, BadMoveCount(moveCount, game.moveLimit));

        Replay.Position memory position = Replay.Position({open: Replay.EMPTY_BOARD, score: 0, streak: 0});
        Replay.play(position, dealSeed, packedMoves, moveCount);
        require(position.score == score, WrongScore(score, position.score));

        game.status = GameStatus.SUBMITTED;
        _bank(game, score, moveCount);

        emit ScoreSubmitted(gameId, game.player, score, moveCount, dealSeed, packedMoves);
    }

    /// @dev Ends an active game from outside. A Live game keeps what it has banked.
    function _closeGame(uint256 gameId) internal {
        Game storage game = _game(gameId);
        game.status = game.score > 0 ? GameStatus.SUBMITTED : GameStatus.ABANDONED;

        emit GameEnded(gameId, game.status);
    }

    function _bank(Game storage game, uint32 score, uint16 moveCount) internal {
        (uint48 number, uint40 time) = (block.number.toUint48(), block.timestamp.toUint40());
        game.score = score;
        game.moveCount = moveCount;
        game.lastBlock = number;
        game.updatedAt = time;
    }

    /// @dev Reverts unless the game is active, and of this tournament and format.
    function _activeGame(uint256 gameId, uint256 tournamentId, Format format)
        internal
        view
        returns (Game storage game)
    {
        game = _game(gameId);
        require(game.status == GameStatus.ACTIVE, GameNotActive(gameId, game.status));
        require(
            game.tournamentId == tournamentId && game.format == format,
            WrongKindOfGame(gameId, game.tournamentId, game.format)
        );
    }

    function _game(uint256 gameId) internal view returns (Game storage) {
        return _games().games[gameId];
    }

    function _player(address player) internal view returns (PlayerRecord storage) {
        return _games().players[player];
    }

    function _games() internal pure returns (GamesStorage storage $) {
        assembly {
            $.slot := GAMES_SLOT
        }
    }
}
