/** Lines of `Replay.sol`, and the same as plain Yul assignments, unless they are that already. */
export interface Passage {
  source: string;
  yul?: string;
}

/** In each function, the passages follow one another with nothing between them. */
export const TRANSCRIPTION = {
  _playWords: {
    place: {
      source: `
        let piece := and(mload(and(shr(lane, tray), PIECE_ADDRESS)), CELLS)
        tray := and(tray, not(shl(lane, PIECE_ADDRESS)))
        if and(piece, not(shr(and(moves, 0xff), open))) { break }
        open := xor(open, shl(and(moves, 0xff), piece))
      }`,
      yul: `
        let piece := and(loaded, CELLS)
        let refused := and(piece, not(shr(and(moves, 0xff), open)))
        open := xor(open, shl(and(moves, 0xff), piece))`,
    },
    findLines: {
      source: `
        let cols := or(or(shr(96, open), shr(48, open)), open)
        cols := and(not(or(or(shr(32, cols), shr(16, cols)), cols)), ROW)
        let rows := and(not(add(open, EMPTY_BOARD)), ROW_ENDS)`,
    },
    testLines: { source: 'if or(rows, cols) {', yul: 'let anyLine := or(rows, cols)' },
    clear: {
      source: `
        rows := shr(9, rows)
        open := or(open, or(mul(rows, ROW), mul(cols, COLUMN)))
        streak := add(streak, 1)`,
    },
    countLines: {
      source: `
        rows := mod(rows, 0xffff)
        cols := mod(and(mul(cols, TRANSPOSE), COLUMN), 0xffff)`,
    },
    score: {
      source: `
        score := add(score, sub(mul(add(rows, cols), add(99, mul(50, streak))), mul(rows, cols)))`,
    },
  },
  cover: {
    cover: {
      source: `
        uint256 cells = (piece & CELLS) << (row * 16 + col);
        return cells & ~open == 0 ? (open ^ cells, _countCells(cells)) : (open, 0);`,
      yul: `
        let cells := shl(add(mul(row, 16), col), and(loaded, CELLS))
        let refused := and(cells, not(open))
        open := xor(open, cells)`,
    },
  },
  _countCells: {
    countCells: {
      source: `
        function _countCells(uint256 bits) private pure returns (uint256) {
          unchecked {
            bits -= (bits >> 1) & (type(uint256).max / 3);
            bits = (bits & (type(uint256).max / 5)) + ((bits >> 2) & (type(uint256).max / 5));
            return ((bits + (bits >> 4)) & (type(uint256).max / 17)) % 255;`,
      yul: `
        bits := sub(bits, and(shr(1, bits), div(not(0), 3)))
        bits := add(and(bits, div(not(0), 5)), and(shr(2, bits), div(not(0), 5)))
        let bytes := and(add(bits, shr(4, bits)), div(not(0), 17))
        let count := mod(bytes, 255)`,
    },
  },
} satisfies Record<string, Record<string, Passage>>;
