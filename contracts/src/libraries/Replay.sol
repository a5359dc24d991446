// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ShapeTable} from "../generated/ShapeTable.sol";

/// @title The rules of Blokaz, version 1
/// @dev The board is 81 bits, set for the cells that are *open*. Rows lie 16 bits apart, which makes the low
/// byte of a move, `row << 4 | col`, the very shift that puts a shape in place. The bits between and beyond
/// the rows are never open, so one test refuses both an overlap and a piece that hangs off the board.
///
/// A piece is ten bytes of a table: its cell count, then its cells laid out like the board. A tray is four
/// 64-bit lanes, slot 0 lowest, each the offset of a piece in `PIECE_BY_TICKET`. A placed piece leaves a
/// zero, like the slot 3 that a move can name, and at offset zero lies a piece that fits nowhere.
///
/// What runs for every move has no branch outside `play`, so that the optimizer inlines it.
library Replay {
    struct Position {
        uint256 open;
        uint256 score;
        uint256 streak;
    }

    uint8 internal constant RULES_VERSION = 1;

    uint256 private constant ROW = 0x1ff;
    uint256 private constant COLUMN = 0x0001_0001_0001_0001_0001_0001_0001_0001_0001;
    uint256 internal constant EMPTY_BOARD = 0x01ff_01ff_01ff_01ff_01ff_01ff_01ff_01ff_01ff;
    /// @dev Nine bits, 15 apart. In a row times this, bit `i` also lands on the first cell of row `i`.
    uint256 private constant TRANSPOSE = 0x0100_0200_0400_0800_1000_2000_4000_8001;

    uint256 private constant PIECE_BYTES = 10;
    uint256 private constant CELLS = 0xff_ffff_ffff_ffff_ffff;

    uint256 private constant MOVE_BITS = 10;
    uint256 private constant MOVES_PER_WORD = 25;

    uint256 private constant LANE = 0xffff_ffff_ffff_ffff;
    uint256 private constant HIGH_HALF = 0xffff_ffff_0000_0000;
    uint256 private constant EACH_SLOT = 0x1_0000000000000001_0000000000000001;

    error WrongWordCount(uint256 words, uint256 expected);
    error StrayBits(uint256 wordIndex);
    /// @dev Counted from 0: an empty slot, an overlap, or a piece off the board.
    error IllegalMove(uint256 moveIndex);

    /// @notice Plays packed moves from a position, dealing from a fresh generator, and reverts at the first
    /// that is illegal.
    /// @dev Nothing overflows: a move scores less than 2^20 times its index.
    function play(Position memory position, uint256 dealSeed, uint256[] memory words, uint256 moveCount)
        internal
        pure
    {
        uint256 expected = Math.ceilDiv(moveCount, MOVES_PER_WORD);
        require(words.length == expected, WrongWordCount(words.length, expected));
        uint256 generator = uint256(keccak256(abi.encode(dealSeed))) >> 128;
        uint256 table = _pointerTo(ShapeTable.PIECE_BY_TICKET);
        (uint256 open, uint256 score, uint256 streak) = (position.open, position.score, position.streak);
        uint256 tray;

        unchecked {
            for (uint256 word; word < expected; ++word) {
                uint256 moves = _withEndMark(words[word], word, moveCount);
                do {
                    if (tray == 0) (generator, tray) = _deal(generator);
                    uint256 piece;
                    (tray, piece) = _take(tray, moves, table);
                    if (piece & CELLS & ~(open >> (moves & 0xff)) != 0) _refuse(moves, word, moveCount);
                    open ^= (piece & CELLS) << (moves & 0xff);
                    score += _cellCount(piece);

                    (uint256 rows, uint256 cols) = (_fullRows(open), _fullColumns(open));
                    if (rows | cols == 0) {
                        streak = 0;
                    } else {
                        open |= (rows * ROW) | (cols * COLUMN);
                        score += _countLines(rows, cols) * (90 + 50 * ++streak);
                    }
                } while ((moves >>= MOVE_BITS) > 1);
            }
        }
        (position.open, position.score, position.streak) = (open, score, streak);
    }

    /// @notice Fills a shape's cells and clears nothing, as in a duel's fleet.
    /// @return The open cells after it.
    /// @return The shape's number of cells, or 0 if there is no such shape or it does not fit there.
    function cover(uint256 open, uint256 shape, uint256 row, uint256 col)
        internal
        pure
        returns (uint256, uint256)
    {
        if (shape >= ShapeTable.SHAPE_COUNT || row > 8 || col > 8) return (open, 0);
        uint256 piece = _pieceAt(_pointerTo(ShapeTable.PIECE_BY_SHAPE), shape * PIECE_BYTES);
        uint256 cells = (piece & CELLS) << (row * 16 + col);
        return cells & ~open == 0 ? (open ^ cells, _cellCount(piece)) : (open, 0);
    }

    /// @param cell `row * 9 + col`.
    function isOpen(uint256 open, uint256 cell) internal pure returns (bool) {
        return (open >> (((cell / 9) << 4) | (cell % 9))) & 1 == 1;
    }

    /// @dev Sets the bit above a word's last move, so that it is 1 when all its moves have been shifted out.
    function _withEndMark(uint256 moves, uint256 word, uint256 moveCount) private pure returns (uint256) {
        unchecked {
            uint256 left = moveCount - word * MOVES_PER_WORD;
            uint256 mark = 2 ** ((left < MOVES_PER_WORD ? left : MOVES_PER_WORD) * MOVE_BITS);
            if (moves >= mark) revert StrayBits(word);
            return moves | mark;
        }
    }

    /// @param moves What is left of the word, with the illegal move lowest.
    function _refuse(uint256 moves, uint256 word, uint256 moveCount) private pure {
        revert IllegalMove(Math.min(moveCount, (word + 1) * MOVES_PER_WORD) - Math.log2(moves) / MOVE_BITS);
    }

    /// @dev Three draws of xorshift128+, whose state is `a << 64 | b`. A ticket is the high half of a draw,
    /// scaled to the total weight. No lane can carry into the next: each product is below 2^40.
    function _deal(uint256 generator) private pure returns (uint256, uint256 tray) {
        unchecked {
            (uint256 a, uint256 b) = (generator >> 64, generator & LANE);
            tray = ((a + b) & HIGH_HALF) >> 32;
            a = _xorshift(a, b);
            tray |= ((b + a) & HIGH_HALF) << 32;
            b = _xorshift(b, a);
            tray |= ((a + b) & HIGH_HALF) << 96;
            uint256 tickets = ((tray * ShapeTable.TOTAL_WEIGHT) >> 32) & (0xff * EACH_SLOT);
            return ((b << 64) | _xorshift(a, b), (tickets + EACH_SLOT) * PIECE_BYTES);
        }
    }

    function _xorshift(uint256 a, uint256 b) private pure returns (uint256) {
        a ^= (a << 23) & LANE;
        return a ^ (a >> 18) ^ b ^ (b >> 5);
    }

    /// @return The tray without the piece that the lowest move names.
    /// @return That piece.
    function _take(uint256 tray, uint256 moves, uint256 table) private pure returns (uint256, uint256) {
        uint256 lane = (moves >> 2) & 0xc0;
        uint256 offset = (tray >> lane) & LANE;
        return (tray ^ (offset << lane), _pieceAt(table, offset));
    }

    /// @dev The first cell of each full row. Nine ones added to a row carry out of it unless it is zero.
    function _fullRows(uint256 open) private pure returns (uint256) {
        unchecked {
            return ~((open + EMPTY_BOARD) >> 9) & COLUMN;
        }
    }

    /// @dev The first cell of each full column: the zeros left when every row is folded onto the first.
    function _fullColumns(uint256 open) private pure returns (uint256) {
        open |= open >> 128;
        open |= open >> 64;
        open |= open >> 32;
        return ~(open | (open >> 16)) & ROW;
    }

    /// @dev The remainder by 2^16 - 1 is the sum of the 16-bit digits.
    function _countLines(uint256 rows, uint256 cols) private pure returns (uint256 count) {
        assembly ("memory-safe") {
            count := mod(add(rows, and(mul(cols, TRANSPOSE), COLUMN)), 0xffff)
        }
    }

    function _cellCount(uint256 piece) private pure returns (uint256 count) {
        assembly ("memory-safe") {
            count := byte(22, piece)
        }
    }

    /// @dev The address of the word that ends with a table's first piece.
    function _pointerTo(bytes memory table) private pure returns (uint256 pointer) {
        assembly ("memory-safe") {
            pointer := add(table, PIECE_BYTES)
        }
    }

    /// @dev Only the low ten bytes are the piece. The caller keeps the offset inside the table.
    function _pieceAt(uint256 table, uint256 offset) private pure returns (uint256 piece) {
        assembly ("memory-safe") {
            piece := mload(add(table, offset))
        }
    }
}
