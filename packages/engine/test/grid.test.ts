import { expect, test } from 'vitest';
import { Board } from '../src/board.ts';
import {
  calculateScore,
  canPlace,
  canPlaceAny,
  clearLines,
  cloneGrid,
  createGrid,
  findFullLines,
  getCell,
  gridHash,
  placeShape,
  setCell,
  SHAPE_MAP,
  solveTray,
} from '../src/index.ts';
import { toGrid, toRows } from './boards.ts';
import positions from './positions.json';

const { S1, D2, O2, O3, I4H, I3H, I5H } = SHAPE_MAP;

test.each(positions)('$name', ({ shape, row, col, lines, before, after }) => {
  const grid = toGrid(before);
  const board = Board.from(grid);
  placeShape(grid, SHAPE_MAP[shape], row, col);
  board.place(SHAPE_MAP[shape], row, col);
  const full = findFullLines(grid);
  clearLines(grid, full);
  expect(full.rows.length + full.cols.length).toBe(lines);
  expect(toRows(grid)).toEqual(after);
  expect(toRows(board.toBytes())).toEqual(after);
});

test('a crossing counts once', () => {
  expect(clearLines(createGrid().fill(3), { rows: [2], cols: [5] })).toBe(17);
});

test('a clone is its own, and colours do not change the hash', () => {
  const grid = createGrid();
  setCell(grid, 8, 8, 2);
  const clone = cloneGrid(grid);
  setCell(clone, 8, 8, 7);
  expect([getCell(grid, 8, 8), getCell(clone, 8, 8)]).toEqual([2, 7]);
  expect(gridHash(clone)).toBe(gridHash(grid));
  expect(gridHash(clone)).not.toBe(gridHash(createGrid()));
});

test.each([
  [-1, 0],
  [0, -1],
  [9, 0],
  [0, 9],
  [0.5, 0],
  [0, NaN],
])('row %s, column %s is off the board', (row, col) => {
  expect(canPlace(createGrid(), S1, row, col)).toBe(false);
  expect(() => getCell(createGrid(), row, col)).toThrow('not on the board');
  expect(() => placeShape(createGrid(), S1, row, col)).toThrow('does not fit');
});

test.each([
  [I5H, 0, 2, 5, 0],
  [I4H, 1, 0, 144, 1],
  [I3H, 2, 2, 483, 3],
])('scoring, case %#', (piece, lines, streak, totalPoints, newComboStreak) => {
  expect(calculateScore(piece, lines, streak)).toMatchObject({ totalPoints, newComboStreak });
});

const CRAMPED = toGrid([
  '########.',
  '########.',
  '...######',
  '.#.#.#.#.',
  '#.#.#.#.#',
  '.#.#.#.#.',
  '#.#.#.#.#',
  '.#.#.#.#.',
  '#.#.#.#.#',
]);

test('the 3×3 fits only once the domino has cleared two rows', () => {
  expect(canPlaceAny(CRAMPED, [O3, null])).toBe(false);
  expect(canPlaceAny(CRAMPED, [O3, null, D2])).toBe(true);
  expect(solveTray(CRAMPED, [O3, null, D2])).toEqual([
    { pieceIndex: 2, row: 0, col: 8 },
    { pieceIndex: 0, row: 0, col: 0 },
  ]);
});

test('the solver says when there is no way', () => {
  expect(solveTray(CRAMPED, [O3, O2, O2])).toBeNull();
  expect(solveTray(CRAMPED, [S1, O3, O3])).toBeNull();
});
