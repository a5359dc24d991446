import { SHAPES } from '@blokaz/engine';
import type { BitVec, Bool } from 'z3-solver';
import {
  anyBoard,
  count,
  fits,
  isColumnFull,
  isInFullLine,
  isRowFull,
  LINE,
  pack,
  range,
  type Cells,
} from './board.ts';
import { readPieces, readSource } from './source.ts';
import { TRANSCRIPTION, type Passage } from './transcription.ts';
import type { Variables } from './yul.ts';
import { anyWord, isSet, word, z3, type Word } from './z3.ts';

/** Runs passages, one after another, with the library's constants in scope. */
type Run = (passages: Passage[], variables: Variables) => Variables;

export interface Claim {
  name: string;
  /** The claim holds if each of these does, for all values. Splitting a claim keeps z3 quick. */
  goals(run: Run): Iterable<Bool>;
  /** A slip in the Yul that the claim must catch. */
  slip: [right: string, wrong: string];
}

const { place, findLines, testLines, clear, countLines, score } = TRANSCRIPTION._playWords;
const { cover } = TRANSCRIPTION.cover;
const { countCells } = TRANSCRIPTION._countCells;

const PIECES = readPieces(readSource('libraries/ShapeTable.sol'));
const open = pack(anyBoard);
const fullRows = LINE.map((row) => isRowFull(anyBoard, row));
const fullColumns = LINE.map((col) => isColumnFull(anyBoard, col));
const widen = (byte: BitVec<8>): Word => byte.zeroExt(248) as Word;

/** A piece is loaded with whatever lies before it in memory, above its nine bytes. */
const load = (piece: Word): Word => anyWord('memory').shl(72).or(piece);

/** A passage refuses a shape just when it does not fit at `row` and `col`, and otherwise fills its cells. */
function placesAsPlain(after: Variables, cells: Cells, row: Word, col: Word): Bool {
  const corners = LINE.flatMap((top) => LINE.map((left) => [top, left] as const)).map(
    ([top, left]) => ({
      isPlaced: z3.And(row.eq(word(top)), col.eq(word(left)), fits(anyBoard, cells, top, left)),
      bits: cells.reduce((sum, [r, c]) => sum | (1n << BigInt((top + r) * 16 + left + c)), 0n),
    }),
  );
  return z3.And(
    after.refused!.eq(word(0)).eq(z3.Or(...corners.map(({ isPlaced }) => isPlaced))),
    ...corners.map(({ isPlaced, bits }) =>
      isPlaced.implies(after.open!.eq(open.and(word(bits).not()))),
    ),
  );
}

export const CLAIMS: Claim[] = [
  {
    name: 'Fit: a move is refused just when a cell is taken or off the board, and else fills its cells',
    slip: ['not(shr(and(moves, 0xff)', 'not(shr(and(moves, 0x7f)'],
    *goals(run) {
      const moves = anyWord('moves');
      const row = moves.lshr(4).and(15);
      const col = moves.and(15);
      for (const [shape, { cells }] of SHAPES.entries()) {
        const after = run([place], { open, moves, loaded: load(word(PIECES[shape]!)) });
        yield placesAsPlain(after, cells, row, col);
      }
    },
  },
  {
    name: 'Fit: the piece of an empty slot fits nowhere',
    slip: ['and(loaded, CELLS)', 'and(loaded, ROW)'],
    *goals(run) {
      const { CELLS } = run([], {});
      yield run([place], { open, moves: anyWord('moves'), loaded: CELLS! }).refused!.neq(word(0));
    },
  },
  {
    name: 'Fit: a duel’s fleet is placed by the same rule',
    slip: ['mul(row, 16)', 'mul(row, 9)'],
    *goals(run) {
      // The line before the passage turns away a row or a column over 8.
      const row = anyWord('row').and(15);
      const col = anyWord('col').and(15);
      for (const [shape, { cells }] of SHAPES.entries()) {
        const after = run([cover], { open, row, col, loaded: load(word(PIECES[shape]!)) });
        yield z3.And(row.ule(8), col.ule(8)).implies(placesAsPlain(after, cells, row, col));
      }
    },
  },
  {
    name: 'Full rows: each has its bit, and no other bit is set',
    slip: ['add(open, EMPTY_BOARD)', 'add(open, ROW)'],
    *goals(run) {
      const firstCells = pack((row, col) => fullRows[row]!.and(z3.Bool.val(col === 0)));
      yield run([findLines], { open }).rows!.eq(firstCells.shl(9));
    },
  },
  {
    name: 'Full columns: each has its bit, and no other bit is set',
    slip: ['shr(96, open)', 'shr(80, open)'],
    *goals(run) {
      yield run([findLines], { open }).cols!.eq(
        pack((row, col) => fullColumns[col]!.and(z3.Bool.val(row === 0))),
      );
    },
  },
  {
    name: 'Clearing: it happens just when a line is full, and opens the cells of full lines alone',
    slip: ['or(mul(rows, ROW), mul(cols, COLUMN))', 'xor(mul(rows, ROW), mul(cols, COLUMN))'],
    *goals(run) {
      const after = run([findLines, testLines, clear], { open, streak: anyWord('streak') });
      yield after.anyLine!.neq(word(0)).eq(z3.Or(...fullRows, ...fullColumns));
      yield after.open!.eq(
        pack((row, col) => anyBoard(row, col).or(isInFullLine(anyBoard, row, col))),
      );
    },
  },
  {
    name: 'Line counts: they are the numbers of full rows and of full columns',
    slip: ['mod(rows, 0xffff)', 'mod(rows, 0x1ff)'],
    *goals(run) {
      const after = run([findLines, clear, countLines], { open, streak: anyWord('streak') });
      yield after.rows!.eq(widen(count(fullRows)));
      yield after.cols!.eq(widen(count(fullColumns)));
    },
  },
  {
    name: 'Cleared cells: a clear scores one for each, 90 a line, and 50 a line for each of the streak',
    slip: ['mul(rows, cols)', 'and(rows, cols)'],
    *goals(run) {
      const before = anyWord('score');
      const streak = anyWord('streak');
      // First, for each number of full rows and of full columns, the points are as if this many were cleared.
      for (const rows of range(10)) {
        for (const cols of range(10)) {
          const lines = rows + cols;
          const cleared = rows * 9 + (9 - rows) * cols;
          const after = run([score], { rows: word(rows), cols: word(cols), score: before, streak });
          yield after.score!.eq(before.add(cleared + 90 * lines).add(streak.mul(50 * lines)));
        }
      }
      // Then, that many are, whichever lines are the full ones.
      const columns = LINE.map((col) => z3.Bool.const(`isColumnFull${col}`));
      const clearedIn = (isFull: boolean): BitVec<8> => count(columns.map((col) => col.or(isFull)));
      const inFullRow = clearedIn(true);
      const inOtherRow = clearedIn(false);
      const cols = count(columns);
      for (const choice of range(2 ** 9)) {
        const isFull = LINE.map((row) => ((choice >> row) & 1) === 1);
        const rows = isFull.filter(Boolean).length;
        const cleared = isFull
          .map((is) => (is ? inFullRow : inOtherRow))
          .reduce((a, b) => a.add(b));
        yield cleared.eq(cols.mul(9 - rows).add(rows * 9));
      }
    },
  },
  {
    name: 'Cell count: it is the number of a board’s bits',
    slip: ['div(not(0), 17)', 'div(not(0), 5)'],
    *goals(run) {
      const { bytes, count: total } = run([countCells], { bits: open });
      // First, each byte counts its own eight bits.
      const byteAt = (index: number): BitVec<8> =>
        bytes!.extract(index * 8 + 7, index * 8) as BitVec<8>;
      for (const index of range(32)) {
        yield byteAt(index).eq(count(range(8).map((bit) => isSet(open, index * 8 + bit))));
      }
      // Then, the result is a remainder of those bytes.
      yield total!.eq(bytes!.urem(255));
      // Last, that remainder is their sum, since a board has at most 81 bits. This is in whole numbers,
      // where a remainder is the same as in a word, and z3 is far quicker.
      const digits = range(32).map((index) => z3.Int.const(`byte${index}`));
      const sum = digits.reduce((a, b) => a.add(b));
      const value = digits
        .map((digit, index) => digit.mul(256n ** BigInt(index)))
        .reduce((a, b) => a.add(b));
      yield z3
        .And(sum.le(81), ...digits.map((digit) => digit.ge(0)))
        .implies(value.mod(255).eq(sum));
    },
  },
];
