import { createGrid, SHAPES } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { STEPS } from '../src/game/canvas/keys.ts';
import { computeLayout, isOverTray, liftOf, pieceCentre } from '../src/game/canvas/layout.ts';
import { snap } from '../src/game/canvas/snap.ts';
import { nameCell, stepFrom } from '../src/features/duels/cells.ts';

test.each([
  [320, 404],
  [360, 476],
  [424, 531],
  [700, 672],
])(
  'at %d×%d a finger puts any piece in a bottom corner without touching the tray',
  (width, height) => {
    const layout = computeLayout({ width, height, ratio: 2 });
    for (const piece of SHAPES) {
      for (const col of [0, 9 - piece.width]) {
        const row = 9 - piece.height;
        const centre = pieceCentre(layout, piece, row + 0.4, col);
        const finger = { x: centre.x, y: centre.y + liftOf(layout, piece, true) };
        expect(isOverTray(layout, finger)).toBe(false);
        expect(snap(layout, createGrid(), piece, centre)).toEqual({ row, col, isLegal: true });
      }
    }
  },
);

test('the arrows stop at each edge of a duel board', () => {
  const steps = (cell) => Object.values(STEPS).map((step) => nameCell(stepFrom(cell, step)));
  expect(steps(9)).toEqual(['A1', 'A3', 'A2', 'B2']);
  expect(steps(8)).toEqual(['I1', 'I2', 'H1', 'I1']);
  expect(steps(80)).toEqual(['I8', 'I9', 'H9', 'I9']);
});
