// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ShapeTable} from "../generated/ShapeTable.sol";

/// @title The rules of Blokaz, version 1
/// @dev The board is 81 bits, set for the cells that are *open*. Rows lie 16 bits apart, which makes the low
/// byte of a move, `row << 4 | col`, the very shift that puts a shape in place. The bits between and beyond
/// the rows are never open, so one test refuses both an overlap and a piece that hangs off the board.
///
/// A piece is 80 bits: its cells laid out like the board, and their count in the top byte. A tray is three
/// pieces, slot 0 lowest. A placed piece leaves zeros, and so does the slot 3 that a move can name.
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

    uint256 private constant PIECE_BITS = 80;
    uint256 private constant PIECE = 0xffff_ffff_ffff_ffff_ffff;
    uint256 private constant CELL_BITS = 72;
    uint256 private constant CELLS = 0xff_ffff_ffff_ffff_ffff;

    uint256 private constant MOVE_BITS = 10;
    uint256 private constant MOVES_PER_WORD = 25;
    uint256 private constant U64 = 0xffff_ffff_ffff_ffff;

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
        _checkPacking(words, moveCount);
        bytes memory tickets = ShapeTable.PIECE_BY_TICKET;
        uint256 generator = uint256(keccak256(abi.encode(dealSeed))) >> 128;
        uint256 open = position.open;
        uint256 tray;
        uint256 move;

        unchecked {
            for (uint256 i; i < moveCount; ++i) {
                if (tray == 0) (generator, tray) = _deal(generator, tickets);
                if (i % MOVES_PER_WORD == 0) move = words[i / MOVES_PER_WORD];

                uint256 slot = ((move >> 8) & 3) * PIECE_BITS;
                uint256 piece = (tray >> slot) & PIECE;
                if (piece == 0 || piece & CELLS & ~(open >> (move & 0xff)) != 0) revert IllegalMove(i);

                tray ^= piece << slot;
                open = _clear(position, open ^ ((piece & CELLS) << (move & 0xff)));
                position.score += piece >> CELL_BITS;
                move >>= MOVE_BITS;
            }
        }
        position.open = open;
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
        uint256 piece = _pieceAt(ShapeTable.PIECE_BY_SHAPE, shape);
        uint256 cells = (piece & CELLS) << (row * 16 + col);
        return cells & ~open == 0 ? (open ^ cells, piece >> CELL_BITS) : (open, 0);
    }

    /// @param cell `row * 9 + col`.
    function isOpen(uint256 open, uint256 cell) internal pure returns (bool) {
        return (open >> (((cell / 9) << 4) | (cell % 9))) & 1 == 1;
    }

    function _checkPacking(uint256[] memory words, uint256 moveCount) private pure {
        uint256 expected = (moveCount + MOVES_PER_WORD - 1) / MOVES_PER_WORD;
        require(words.length == expected, WrongWordCount(words.length, expected));
        unchecked {
            for (uint256 i; i < expected; ++i) {
                uint256 used = i + 1 < expected ? MOVES_PER_WORD : moveCount - i * MOVES_PER_WORD;
                if (words[i] >> (used * MOVE_BITS) != 0) revert StrayBits(i);
            }
        }
    }

    /// @dev Three steps of xorshift128+. The generator is `a << 64 | b`.
    function _deal(uint256 generator, bytes memory tickets) private pure returns (uint256, uint256) {
        uint256 a = generator >> 64;
        uint256 b = generator & U64;
        uint256 tray;
        unchecked {
            for (uint256 slot; slot < 3 * PIECE_BITS; slot += PIECE_BITS) {
                tray |= _pieceAt(tickets, ((((a + b) & U64) >> 32) * ShapeTable.TOTAL_WEIGHT) >> 32) << slot;
                a ^= (a << 23) & U64;
                (a, b) = (b, a ^ b ^ (a >> 18) ^ (b >> 5));
            }
        }
        return ((a << 64) | b, tray);
    }

    /// @dev Opens the full lines, and scores them.
    function _clear(Position memory position, uint256 open) private pure returns (uint256) {
        unchecked {
            // Adding nine ones to a row carries into its tenth bit unless it has no open cell.
            uint256 rows = ~((open + EMPTY_BOARD) >> 9) & COLUMN;
            // Folding the rows onto the first leaves a zero where a column has no open cell.
            uint256 cols = open | (open >> 128);
            cols |= cols >> 64;
            cols |= cols >> 32;
            cols = ~(cols | (cols >> 16)) & ROW;
            if (rows | cols == 0) {
                position.streak = 0;
                return open;
            }
            position.score += _countBits((rows << 9) | cols) * (90 + 50 * ++position.streak);
            return open | (rows * ROW) | (cols * COLUMN);
        }
    }

    /// @dev Runs once for each set bit: at most six lines clear at once.
    function _countBits(uint256 bits) private pure returns (uint256 count) {
        unchecked {
            for (; bits != 0; bits &= bits - 1) {
                ++count;
            }
        }
    }

    /// @dev The ten bytes at `index * 10`. The caller keeps the index inside the table.
    function _pieceAt(bytes memory table, uint256 index) private pure returns (uint256 piece) {
        assembly ("memory-safe") {
            piece := and(mload(add(table, mul(add(index, 1), 10))), PIECE)
        }
    }
}
