// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ShapeTable} from "./ShapeTable.sol";

/// @title The rules of Blokaz, version 1
/// @dev `test/support/PlainRules.sol` is the same rules with no tricks, and the two are fuzzed side by side.
///
/// The *board* is 81 bits, set for the cells that are open. Rows lie 16 bits apart, which makes the low byte
/// of a move, `row << 4 | col`, the very shift that puts a shape in place. The bits between and beyond the
/// rows are never open, so one test refuses both an overlap and a piece that hangs off the board.
///
/// A *piece* is the low nine bytes of a word in memory: its cells, laid out like the board.
///
/// A *tray* is four 64-bit lanes, slot 0 lowest, each the address of a piece. A placed piece leaves a zero,
/// like the slot 3 that a move can name, and at address zero lies a piece that fits nowhere.
library Replay {
    struct Position {
        uint256 open;
        uint256 score;
        uint256 streak;
    }

    uint8 internal constant RULES_VERSION = 1;
    /// @dev The longest game that is recorded.
    uint16 internal constant MAX_MOVES = 3000;

    uint256 private constant ROW = 0x1ff;
    uint256 private constant COLUMN = 0x0001_0001_0001_0001_0001_0001_0001_0001_0001;
    uint256 internal constant EMPTY_BOARD = 0x01ff_01ff_01ff_01ff_01ff_01ff_01ff_01ff_01ff;
    /// @dev The bit after each row.
    uint256 private constant ROW_ENDS = 0x0200_0200_0200_0200_0200_0200_0200_0200_0200;
    /// @dev Nine bits, 15 apart. In a row times this, bit `i` also lands on the first cell of row `i`.
    uint256 private constant TRANSPOSE = 0x0100_0200_0400_0800_1000_2000_4000_8001;

    uint256 private constant PIECE_BYTES = 9;
    uint256 private constant CELLS = 0xff_ffff_ffff_ffff_ffff;

    uint256 private constant MOVE_BITS = 10;
    uint256 private constant MOVES_PER_WORD = 25;
    /// @dev Stands above a word's last move. It names slot 3, so play stops there as at any illegal move.
    uint256 private constant END_MARK = ~uint256(1);

    /// @dev The loops use these two in place of a whole lane's mask. That one is so common in the rest of a contract
    /// that the optimizer computes it each time, to save bytes.
    uint256 private constant PIECE_ADDRESS = 0xff_ffff_ffff;
    uint256 private constant LANE_FROM_BIT_23 = 0xffff_ffff_ff80_0000;
    uint256 private constant HIGH_HALF = 0xffff_ffff_0000_0000;
    uint256 private constant ONE_PER_SLOT = 0x01_0000000000000001_0000000000000001;
    uint256 private constant BYTE_PER_SLOT = 0xff_00000000000000ff_00000000000000ff;

    error WrongWordCount(uint256 words, uint256 expected);
    error StrayBits(uint256 wordIndex);
    /// @dev Counted from 0: an empty slot, an overlap, or a piece off the board.
    error IllegalMove(uint256 moveIndex);

    /// @notice Plays packed moves from a position, dealing from a fresh generator, and reverts at the first
    /// that is illegal.
    /// @param words They are overwritten.
    function play(Position memory position, uint256 dealSeed, uint256[] memory words, uint256 moveCount)
        internal
        pure
    {
        _markEnds(words, moveCount);
        (uint256 index, uint256 moves) =
            _playWords(position, _dealTrays(dealSeed, Math.ceilDiv(moveCount, 3)), words);
        if (moves == END_MARK) return;
        // The highest zero is the mark's, so it tells how many moves are left under it.
        revert IllegalMove(Math.min(moveCount, index * MOVES_PER_WORD) - Math.log2(~moves) / MOVE_BITS);
    }

    /// @notice Plays an Arena's turn on one trio, up to its first illegal move. Losing a piece ends the streak.
    /// @param turn Three moves, under the count of those that are meant in the top two bits.
    /// @return placed How many moves were made.
    function playTurn(Position memory position, uint256 dealSeed, uint32 turn)
        internal
        pure
        returns (uint256 placed)
    {
        placed = turn >> (3 * MOVE_BITS);
        if (placed > 0) {
            uint256[] memory words = new uint256[](1);
            words[0] = turn % 2 ** (placed * MOVE_BITS);
            _markEnds(words, placed);
            (, uint256 left) = _playWords(position, _dealTrays(dealSeed, 1), words);
            // As in `play`, the end mark's height tells how many moves are left.
            placed -= Math.log2(~left) / MOVE_BITS;
        }
        if (placed < 3) position.streak = 0;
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
        uint256 piece = _load(_addressOf(ShapeTable.PIECE_BY_SHAPE) + shape * PIECE_BYTES);
        uint256 cells = (piece & CELLS) << (row * 16 + col);
        return cells & ~open == 0 ? (open ^ cells, _countCells(cells)) : (open, 0);
    }

    /// @param cell `row * 9 + col`.
    function isOpen(uint256 open, uint256 cell) internal pure returns (bool) {
        return (open >> (((cell / 9) << 4) | (cell % 9))) & 1 == 1;
    }

    /// @dev Counts a board's bits: in pairs, in fours, in bytes, and then all the bytes together.
    function _countCells(uint256 bits) private pure returns (uint256) {
        unchecked {
            bits -= (bits >> 1) & (type(uint256).max / 3);
            bits = (bits & (type(uint256).max / 5)) + ((bits >> 2) & (type(uint256).max / 5));
            return ((bits + (bits >> 4)) & (type(uint256).max / 17)) % 255;
        }
    }

    /// @dev Checks that the words hold exactly this many moves, and puts the end mark above each one's last.
    function _markEnds(uint256[] memory words, uint256 moveCount) private pure {
        uint256 expected = Math.ceilDiv(moveCount, MOVES_PER_WORD);
        require(words.length == expected, WrongWordCount(words.length, expected));
        unchecked {
            uint256 bits = MOVES_PER_WORD * MOVE_BITS;
            for (uint256 i; i < expected; ++i) {
                if (i + 1 == expected) bits = moveCount * MOVE_BITS - i * bits;
                uint256 word;
                uint256 mark = END_MARK << bits;
                assembly ("memory-safe") {
                    let slot := add(words, mul(add(i, 1), 32))
                    word := mload(slot)
                    mstore(slot, or(word, mark))
                }
                if (word >> bits != 0) revert StrayBits(i);
            }
        }
    }

    /// @dev Plays up to the first illegal move. A placed cell's point is counted when the cell is cleared, or
    /// else at the end. Nothing overflows: a move scores less than 2^20 times its index.
    /// @return count How many words it began.
    /// @return moves What is left of the last of them: only the end mark, if all was legal.
    function _playWords(Position memory position, uint256 nextTray, uint256[] memory words)
        private
        pure
        returns (uint256 count, uint256 moves)
    {
        (uint256 open, uint256 score, uint256 streak) = (position.open, position.score, position.streak);
        moves = END_MARK;
        for (uint256 tray; moves == END_MARK && count < words.length;) {
            assembly ("memory-safe") {
                mstore(0, CELLS)
                count := add(count, 1)
                for { moves := mload(add(words, mul(count, 32))) } 1 { moves := sar(MOVE_BITS, moves) } {
                    if iszero(tray) {
                        tray := mload(nextTray)
                        nextTray := add(nextTray, 32)
                    }
                    {
                        // Takes the piece, and places it.
                        let lane := and(shr(2, moves), 0xc0)
                        let piece := and(mload(and(shr(lane, tray), PIECE_ADDRESS)), CELLS)
                        tray := and(tray, not(shl(lane, PIECE_ADDRESS)))
                        if and(piece, not(shr(and(moves, 0xff), open))) { break }
                        open := xor(open, shl(and(moves, 0xff), piece))
                    }
                    // Folding every row onto the first leaves a zero where a column has no open cell.
                    let cols := or(or(shr(96, open), shr(48, open)), open)
                    cols := and(not(or(or(shr(32, cols), shr(16, cols)), cols)), ROW)
                    // Nine ones added to a row carry out of it unless it has no open cell.
                    let rows := and(not(add(open, EMPTY_BOARD)), ROW_ENDS)
                    if or(rows, cols) {
                        rows := shr(9, rows)
                        open := or(open, or(mul(rows, ROW), mul(cols, COLUMN)))
                        streak := add(streak, 1)
                        // A remainder by 2^16 - 1 is a sum of 16-bit digits, which counts the lines.
                        rows := mod(rows, 0xffff)
                        cols := mod(and(mul(cols, TRANSPOSE), COLUMN), 0xffff)
                        // 90 a line, the combo, and the cleared cells: nine a line, less the crossings.
                        score := add(
                            score,
                            sub(mul(add(rows, cols), add(99, mul(50, streak))), mul(rows, cols))
                        )
                        continue
                    }
                    streak := 0
                }
            }
        }
        score = score + _countCells(position.open) - _countCells(open);
        (position.open, position.score, position.streak) = (open, score, streak);
    }

    /// @dev Three steps of xorshift128+ for each tray. An empty tray follows the last, for the end mark.
    /// @return first The address of the first tray.
    function _dealTrays(uint256 dealSeed, uint256 count) private pure returns (uint256 first) {
        uint256[] memory trays = new uint256[](count + 1);
        uint256 table = _addressOf(ShapeTable.PIECE_BY_TICKET) * ONE_PER_SLOT;
        uint256 total = ShapeTable.TOTAL_WEIGHT;
        uint256 state = uint256(keccak256(abi.encode(dealSeed)));
        (uint256 a, uint256 b) = (state >> 192, (state >> 128) & type(uint64).max);
        assembly ("memory-safe") {
            first := add(trays, 32)
            let end := add(first, mul(count, 32))
            for { let tray := first } lt(tray, end) { tray := add(tray, 32) } {
                // Each draw is the high half of a sum, and goes to the bottom of its slot's lane.
                let c := xor(and(shl(23, a), LANE_FROM_BIT_23), a)
                c := xor(xor(shr(5, b), b), xor(shr(18, c), c))
                let draws := or(shr(32, and(add(a, b), HIGH_HALF)), shl(32, and(add(b, c), HIGH_HALF)))
                a := xor(and(shl(23, b), LANE_FROM_BIT_23), b)
                a := xor(xor(shr(5, c), c), xor(shr(18, a), a))
                draws := or(shl(96, and(add(c, a), HIGH_HALF)), draws)
                b := xor(and(shl(23, c), LANE_FROM_BIT_23), c)
                b := xor(xor(shr(5, a), a), xor(shr(18, b), b))
                // All three become tickets at once. No product reaches 2^40, so none leaves its lane.
                mstore(tray, add(table, mul(and(shr(32, mul(draws, total)), BYTE_PER_SLOT), PIECE_BYTES)))
            }
        }
    }

    /// @dev The address of a table's first piece: that of the word which ends with it.
    function _addressOf(bytes memory table) private pure returns (uint256 first) {
        assembly ("memory-safe") {
            first := add(table, PIECE_BYTES)
        }
    }

    function _load(uint256 pieceAddress) private pure returns (uint256 piece) {
        assembly ("memory-safe") {
            piece := mload(pieceAddress)
        }
    }
}
