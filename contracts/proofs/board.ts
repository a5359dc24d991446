// The rules cell by cell, with no tricks. All that they share with the Solidity is where a cell's bit lies.
import type { BitVec, Bool } from 'z3-solver';
import { isSet, z3, type Word } from './z3.ts';

/** Says whether a cell is open. */
export type Board = (row: number, col: number) => Bool;

export type Cells = readonly (readonly [row: number, col: number])[];

export const range = (length: number): number[] => [...Array(length).keys()];

export const LINE = range(9);

const BITS = z3.BitVec.const('board', 256);

/** Stands for all 2^81 boards. */
export const anyBoard: Board = (row, col) => isSet(BITS, row * 16 + col);

/** The word with just those bits set that `bitAt` names. */
function toWord(bitAt: (index: number) => Bool | false): Word {
  const one = z3.BitVec.val(1, 1);
  const zero = z3.BitVec.val(0, 1);
  const bits: BitVec[] = range(256).map((index) => {
    const bit = bitAt(index);
    return bit ? z3.If(bit, one, zero) : zero;
  });
  return bits.reduce((low, high) => z3.Concat(high, low)) as Word;
}

export function pack(board: Board): Word {
  return toWord((index) => {
    const row = Math.floor(index / 16);
    const col = index % 16;
    return row < 9 && col < 9 && board(row, col);
  });
}

export const isRowFull = (board: Board, row: number): Bool =>
  z3.And(...LINE.map((col) => board(row, col).not()));

export const isColumnFull = (board: Board, col: number): Bool =>
  z3.And(...LINE.map((row) => board(row, col).not()));

export const isInFullLine = (board: Board, row: number, col: number): Bool =>
  isRowFull(board, row).or(isColumnFull(board, col));

/** Whether each of a shape's cells is on the board and open, with the shape's corner at `top` and `left`. */
export function fits(board: Board, cells: Cells, top: number, left: number): Bool {
  if (cells.some(([row, col]) => top + row > 8 || left + col > 8)) return z3.Bool.val(false);
  return z3.And(...cells.map(([row, col]) => board(top + row, left + col)));
}

/** How many of these hold, as a byte. */
export function count(facts: Bool[]): BitVec<8> {
  const one = z3.BitVec.val(1, 8);
  const zero = z3.BitVec.val(0, 8);
  return facts.reduce<BitVec<8>>((sum, fact) => sum.add(z3.If(fact, one, zero)), zero);
}
