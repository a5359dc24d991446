// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Blockhash} from "@openzeppelin/contracts/utils/Blockhash.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ILiveTurns} from "../interfaces/ILiveTurns.sol";
import {Replay} from "../libraries/Replay.sol";
import {TournamentPlay} from "./TournamentPlay.sol";

abstract contract LiveTurns is ILiveTurns, TournamentPlay {
    using SafeCast for uint256;

    /// @dev Where a game stands between turns. Its score is in its record.
    struct Table {
        uint144 open;
        uint16 streak;
    }

    /// @custom:storage-location erc7201:blokaz.LiveTurns
    struct LiveTurnsStorage {
        mapping(uint256 gameId => Table) tables;
    }

    bytes32 private constant LIVE_TURNS_SLOT =
        0xba76b00adf7b943ae551d91dabd1ebd0cfb855ef45575558a957a5d1c44c1f00;
    uint256 private constant TRIO = 3;

    /// @inheritdoc ILiveTurns
    function playTurn(uint256 gameId, bytes32 blockHash, uint32 packedMoves, uint8 moveCount) external {
        Game storage game = _game(gameId);
        uint256 dealBlock = game.lastBlock;
        _checkMayFinish(game.tournamentId, gameId, Format.Live);
        _checkDeal(dealBlock, blockHash);
        require(moveCount <= TRIO, BadMoveCount(moveCount, TRIO));

        uint256 dealSeed = uint256(keccak256(abi.encode(blockHash, gameId)));
        uint32 score = _playTrio(gameId, dealSeed, packedMoves, moveCount);
        _bank(game, score, game.moveCount + moveCount);
        emit TurnPlayed(gameId, dealSeed, packedMoves, moveCount, score, dealBlock);

        if (moveCount < TRIO || game.moveCount == game.moveLimit) {
            game.status = GameStatus.SUBMITTED;
            --_contest(game.tournamentId).cup.openGames;
            emit GameEnded(gameId, GameStatus.SUBMITTED);
        }
    }

    function _setUpLiveGame(uint256 gameId) internal override {
        _liveTurns().tables[gameId].open = Replay.EMPTY_BOARD.toUint144();
    }

    /// @return The game's score after the moves.
    function _playTrio(uint256 gameId, uint256 dealSeed, uint32 packedMoves, uint8 moveCount)
        private
        returns (uint32)
    {
        uint256[] memory words = new uint256[](moveCount == 0 && packedMoves == 0 ? 0 : 1);
        if (words.length > 0) words[0] = packedMoves;
        Table storage table = _liveTurns().tables[gameId];
        Replay.Position memory position =
            Replay.Position({open: table.open, score: _game(gameId).score, streak: table.streak});

        Replay.play(position, dealSeed, words, moveCount);

        (table.open, table.streak) = (position.open.toUint144(), position.streak.toUint16());
        return position.score.toUint32();
    }

    function _checkDeal(uint256 dealBlock, bytes32 blockHash) private view {
        require(block.number > dealBlock, TurnTooEarly(dealBlock));
        bytes32 expected = Blockhash.blockHash(dealBlock);
        require(expected != 0, TurnExpired(dealBlock));
        require(blockHash == expected, WrongBlockHash(blockHash, expected));
    }

    function _liveTurns() private pure returns (LiveTurnsStorage storage $) {
        assembly {
            $.slot := LIVE_TURNS_SLOT
        }
    }
}
