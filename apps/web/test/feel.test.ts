import { createGrid, SHAPE_MAP, SHAPES } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { isSameLook, looksOf } from '../src/game/canvas/cells.ts';
import { createFlashLimit } from '../src/game/canvas/effects/flashes.ts';
import { praiseOf } from '../src/game/canvas/effects/praise.ts';
import { sparksOf } from '../src/game/canvas/painter/sparks.ts';
import { Hand } from '../src/game/canvas/hand.ts';
import { computeLayout, trayScaleOf } from '../src/game/canvas/layout.ts';
import { describeRow } from '../src/game/play/speech.ts';

const piece = SHAPE_MAP.S1!;
/** The top row lacks only its first cell. */
const grid = createGrid().fill(4, 1, 9).fill(4, 80);
const scene = {
  grid,
  tray: [piece, null, null],
  fits: [true],
  streak: 0,
  isPlayable: true,
} as never;

function placement(linesCleared: number, newComboStreak: number) {
  const lines = { rows: [0], cols: [] };
  const scoreEvent = { linesCleared, newComboStreak };
  return { piece, row: 0, col: 0, gridBefore: grid, lines, scoreEvent } as never;
}

function land() {
  const moves = [] as unknown[];
  const quiet = () => undefined;
  const others = { picked: quiet, steered: quiet, landed: quiet, refused: quiet, released: quiet };
  const hand = new Hand(scene, { ...others, changed: quiet, placed: (move) => moves.push(move) });
  hand.pick(0, () => ({ ghost: { row: 0, col: 0, isLegal: true } }));
  hand.drop();
  return { hand, moves };
}

test('a landed piece makes its move once, when it settles', () => {
  const { hand, moves } = land();
  hand.drop();
  hand.release();
  hand.show({ ...hand.scene });
  expect(moves).toEqual([]);
  hand.settle();
  hand.settle();
  expect(moves).toEqual([{ pieceIndex: 0, row: 0, col: 0 }]);
});

test.each([{ grid: createGrid() }, { isPlayable: false }, { tray: [null, piece, null] }])(
  'a landed piece makes no move in a game that has changed under it: %#',
  (change) => {
    const { hand, moves } = land();
    hand.show({ ...hand.scene, ...change } as never);
    hand.settle();
    expect(moves).toEqual([]);
  },
);

test('a held piece has only its ghost and the lines that it would clear drawn again', () => {
  const still = looksOf({ grid });
  const changed = (row: number, col: number, isLegal: boolean) =>
    looksOf({ grid }, { piece, ghost: { row, col, isLegal } }).flatMap((look, cell) =>
      isSameLook(look, still[cell]) ? [] : [cell],
    );
  expect(changed(4, 4, true)).toEqual([40]);
  expect(changed(0, 3, false)).toEqual([3]);
  expect(changed(0, 0, true)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a clear sweeps outward from the piece', () => {
  const ends = sparksOf(placement(1, 1), undefined, true)
    .filter(({ from }) => from === 0)
    .map(({ to }) => to);
  expect(ends).toEqual([190, 216, 242, 268, 294, 320, 346, 372, 398]);
});

test('praise grows with the streak and the lines, and a cheer is given once', () => {
  const word = (lines: number, streak: number, after = {}, before = {}) =>
    praiseOf(before, { grid, placement: placement(lines, streak), ...after })?.word;
  expect([1, 2, 3, 4, 6, 8, 30].map((streak) => word(1, streak))).toEqual([
    undefined,
    'Nice!',
    'Great!',
    'Superb!',
    'Amazing!',
    'Brilliant!',
    'Unstoppable!',
  ]);
  expect(word(3, 1)).toBe('Great!');
  expect(word(0, 5)).toBeUndefined();
  expect(word(1, 1, { grid: createGrid() })).toBe('All clear!');
  expect(word(0, 0, { cheer: 'New best!' })).toBe('New best!');
  expect(word(0, 0, { cheer: 'New best!' }, { cheer: 'New best!' })).toBeUndefined();
});

test.each([16, 90, 200, 333])('moves %d ms apart flash at most three times a second', (gap) => {
  const flashes = Array.from({ length: 400 }, (_, move) => move * gap).filter(createFlashLimit());
  expect(flashes.length).toBeGreaterThan(9);
  for (const [index, time] of flashes.slice(3).entries())
    expect(time - flashes[index]!).toBeGreaterThan(1000);
});

test('a tall phone’s spare height goes to the tray, and every piece fits its slot', () => {
  const layout = computeLayout({ width: 390, height: 610, ratio: 3 });
  const { tray, slots, cell, y } = layout;
  expect(Math.max(y, 610 - tray.y - tray.height)).toBeLessThan(cell / 2);
  for (const shape of SHAPES) {
    const side = trayScaleOf(layout, shape) * cell;
    expect(side).toBeGreaterThan(cell / 2);
    expect(side * shape.width).toBeLessThan(slots[0]!.width);
    expect(side * shape.height).toBeLessThan(slots[0]!.height);
  }
});

test('a row is read out with its gems and its ice', () => {
  const marks = new Map([
    [0, 'cracked'],
    [2, 'gem'],
    [4, 'gem'],
    [8, 'ice'],
  ] as const);
  expect(describeRow(grid, 0, marks)).toBe(
    'Row 1: filled at 2, 3, 4, 5, 6, 7, 8, 9. Gem at 3, 5. Ice at 9. Cracked ice at 1',
  );
  expect(describeRow(grid, 1, marks)).toBe('Row 2: empty');
});
