import {
  canPlaceAny,
  GameSession,
  SHAPE_MAP,
  solveTray,
  type ShapeDefinition,
} from '@blokaz/engine';
import { setTimeout } from 'node:timers/promises';
import { centreOf, trayScaleOf } from '../apps/web/src/game/canvas/layout.ts';
import { legalMoves, playBadly, playWell } from '../packages/engine/test/bots.ts';
import { test } from './support/chainless.ts';
import { dealOf, filled, resume } from './support/practice.ts';
import { expect, type Player } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
const shape = (id: string): ShapeDefinition => SHAPE_MAP[id]!;
const cellsOf = (piece: ShapeDefinition, row: number, col: number) =>
  piece.cells.map(([down, right]) => (row + down) * 9 + col + right);
const grey = ([red, green, blue]: number[]) => 0.299 * red! + 0.587 * green! + 0.114 * blue!;
const middleOf = ({ x, y, cell }, row: number, col: number) => ({
  x: x + (col + 0.5) * cell,
  y: y + (row + 0.5) * cell,
});

/** The cells that look brighter than an empty one. */
async function brightCells({ board }: Player) {
  const layout = await board.layout();
  const cells = [...Array(81).keys()];
  const colors = await board.colorsAt(
    cells.map((cell) => middleOf(layout, Math.floor(cell / 9), cell % 9)),
  );
  return cells.filter((cell) => grey(colors[cell]!) > 65);
}

/** A game, and a move in it after which `isWanted` holds. */
function findMoment(
  play: (deal: bigint) => GameSession,
  isWanted: (before: GameSession, after: GameSession, slot: number) => boolean,
) {
  for (let deal = 1n; ; deal++) {
    const before = new GameSession(deal);
    const after = new GameSession(deal);
    for (const move of play(deal).moveHistory) {
      after.placePiece(move.pieceIndex, move.row, move.col);
      if (isWanted(before, after, move.pieceIndex))
        return { deal, moves: before.moveHistory, move, after };
      before.placePiece(move.pieceIndex, move.row, move.col);
    }
  }
}

for (const id of ['S1', 'I5V']) {
  test(`${id} rides above the finger, reaches every corner, and is put back on the tray`, async ({
    device,
  }) => {
    const me = await device(1, PHONE);
    const piece = shape(id);
    for (const [row, col] of [0, 9 - piece.height].flatMap(
      (row) =>
        [
          [row, 0],
          [row, 8],
        ] as const,
    )) {
      await resume(me, dealOf(id));
      const layout = await me.board.layout();
      const finger = await me.board.hold({ pieceIndex: 0, row, col }, piece);
      expect(finger.y).toBeLessThan(640);
      await expect.poll(() => brightCells(me)).toEqual(cellsOf(piece, row, col));
      expect(layout.y + (row + piece.height) * layout.cell).toBeLessThan(finger.y - 20);
      await me.board.touch('touchEnd');
      await expect
        .poll(async () => filled((await me.board.read()).grid))
        .toEqual(cellsOf(piece, row, col));
    }

    const start = await resume(me, dealOf(id));
    await me.board.hold({ pieceIndex: 0, row: 2, col: 2 }, piece);
    await me.board.touch('touchMove', centreOf((await me.board.layout()).slots[1]!));
    await me.board.touch('touchEnd');
    await me.page.reload();
    expect(await me.board.dealt()).toEqual(start);
  });
}

test('near misses land, and a drop two cells off springs back', async ({ device }) => {
  const me = await device(1, PHONE);
  for (const [row, col, landing] of [
    [3.4, 3.4, [3, 3]],
    [-0.6, 7.5, [0, 7]],
    [3, -2, null],
    [-2, 3, null],
  ] as const) {
    await resume(me, dealOf('O2'));
    await me.board.hold({ pieceIndex: 0, row, col }, shape('O2'));
    await me.board.touch('touchEnd');
    await me.page.reload();
    expect(filled((await me.board.dealt()).grid)).toEqual(
      landing ? cellsOf(shape('O2'), landing[0], landing[1]) : [],
    );
  }
});

for (const ratio of [1, 2.625, 3]) {
  test(`at pixel ratio ${ratio}, after a resize, the cells placed are the ghost’s and the board is sharp`, async ({
    device,
  }) => {
    const me = await device(1, { ...PHONE, deviceScaleFactor: ratio });
    await resume(me, dealOf('O2'));
    await me.page.setViewportSize({ width: 424, height: 695 });
    await expect
      .poll(() =>
        me.board.canvas.evaluate((canvas: HTMLCanvasElement) => [canvas.clientWidth, canvas.width]),
      )
      .toEqual([424, Math.round(424 * ratio)]);

    // Chosen by a tap, the piece stays in the tray, so the board shows only its ghost.
    const layout = await me.board.layout();
    await me.page.touchscreen.tap(centreOf(layout.slots[0]!).x, centreOf(layout.slots[0]!).y);
    await me.board.touch('touchStart', middleOf(layout, 4.3, 5.2));
    await expect.poll(() => brightCells(me)).toEqual(cellsOf(shape('O2'), 4, 5));
    await me.board.touch('touchEnd');
    await expect
      .poll(async () => filled((await me.board.read()).grid))
      .toEqual(cellsOf(shape('O2'), 4, 5));
  });
}

test('a second finger or a cancelled touch places nothing, and the page never scrolls', async ({
  device,
}) => {
  const me = await device(1, PHONE);
  const start = await resume(me, dealOf('O2'));
  const move = { pieceIndex: 0, row: 1, col: 1 };
  const finger = await me.board.hold(move, shape('O2'));
  await me.board.touch('touchStart', finger, { x: 300, y: 300 });
  await me.board.touch('touchEnd');
  await me.board.hold(move, shape('O2'));
  await me.board.touch('touchCancel');
  await expect
    .poll(() =>
      me.page.evaluate(() => [
        scrollY,
        visualViewport!.pageTop,
        document.documentElement.scrollHeight,
      ]),
    )
    .toEqual([0, 0, 640]);
  await me.page.reload();
  expect(await me.board.dealt()).toEqual(start);
});

test('in greyscale, filled and empty cells differ, and so do legal and illegal ghosts', async ({
  device,
}) => {
  const me = await device();
  await resume(me, dealOf('O2', 'S1'), [{ pieceIndex: 0, row: 3, col: 3 }]);
  const layout = await me.board.layout();
  const shades = async (row: number, col: number) =>
    (await me.board.colorsAt([0, 0.15, 0.3].map((down) => middleOf(layout, row + down, col)))).map(
      grey,
    );
  const gap = (one: number[], other: number[]) =>
    Math.max(...one.map((shade, index) => Math.abs(shade - other[index]!)));
  await expect.poll(async () => gap(await shades(3, 3), await shades(0, 0))).toBeGreaterThan(40);
  const block = await shades(3, 3);
  const empty = await shades(3, 2);

  await me.page.keyboard.press('2');
  await expect.poll(async () => gap(await shades(3, 3), block)).toBeGreaterThan(30);
  const illegal = await shades(3, 3);
  await me.page.keyboard.press('ArrowLeft');
  await expect.poll(async () => gap(await shades(3, 2), empty)).toBeGreaterThan(30);
  expect(gap(await shades(3, 2), illegal)).toBeGreaterThan(30);
});

test('play goes on when only the clear makes room, even mid-animation', async ({ device }) => {
  const { deal, moves, move, after } = findMoment(
    (seed) => playBadly(new GameSession(seed)),
    (before, next, slot) => {
      const rest = before.currentPieces.with(slot, null);
      return rest.some(Boolean) && !canPlaceAny(before.grid, rest) && !next.isGameOver;
    },
  );
  const me = await device();
  const { tray } = await resume(me, deal, moves);
  const [next] = legalMoves(after.grid, after.currentPieces);
  await me.board.drag(move, tray[move.pieceIndex]!);
  await me.board.drag(next!, tray[next!.pieceIndex]!);
  after.placePiece(next!.pieceIndex, next!.row, next!.col);
  await expect.poll(async () => (await me.board.read()).score).toBe(after.score);
});

test('at the end the stuck pieces are grey, the board stays in view, and the solver shows a way', async ({
  device,
}) => {
  const me = await device(1, PHONE);
  const { deal, after } = findMoment(
    (seed) => playBadly(new GameSession(seed)),
    (before, next) =>
      next.isGameOver &&
      next.piecesPlaced % 3 === 1 &&
      solveTray(before.grid, before.currentPieces) !== null,
  );
  const { moveHistory, grid } = after;
  // A result that came in parts would shrink the board once for each.
  await me.page.route('**/NextGoal-*.js', async (route) => {
    await setTimeout(1000);
    await route.continue();
  });
  const { tray } = await resume(me, deal, moveHistory);
  const panel = me.page.getByRole('region', { name: 'Result' });
  // eslint-disable-next-line no-restricted-syntax -- The result must be whole from the first look.
  expect(await panel.textContent()).toMatch(/could all have fitted.*Next goal/);
  await expect(me.board.voice).toContainText('fits nowhere');

  const slot = tray.findIndex(Boolean);
  const { cells, width, height } = tray[slot]!;
  await expect(async () => {
    const layout = await me.board.layout();
    expect(layout.y + 9 * layout.cell).toBeLessThan((await panel.boundingBox())!.y);
    const { x, y } = centreOf(layout.slots[slot]!);
    const side = trayScaleOf(layout, tray[slot]!) * layout.cell;
    const [color] = await me.board.colorsAt([
      {
        x: x + (cells[0]![1] + 0.5 - width / 2) * side,
        y: y + (cells[0]![0] + 0.5 - height / 2) * side,
      },
    ]);
    expect(Math.abs(color![0]! - color![2]!)).toBeLessThan(50);
    expect(grey(color!)).toBeGreaterThan(60);
    expect(grey(color!)).toBeLessThan(90);
  }).toPass({ timeout: 25_000 });

  await me.press('Show me');
  await expect(me.board.voice).toContainText('The tray is empty');
  await me.press('My board');
  await expect.poll(async () => filled((await me.board.read()).grid)).toEqual(filled(grid));
});

test('a big combo with broken audio leaves the board drawn, and then nothing draws', async ({
  device,
}) => {
  const { deal, moves, move, after } = findMoment(
    (seed) => playWell(new GameSession(seed), 150),
    (_before, next) => next.comboStreak >= 4,
  );
  const me = await device();
  await me.page.addInitScript(`
    window.AudioContext = function () { throw new Error('No audio device'); };
    window.frameCount = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => ask((now) => (frameCount++, draw(now)));`);
  const { tray } = await resume(me, deal, moves);
  await me.page.locator('.shout').last().waitFor({ state: 'attached' });
  await me.board.drag(move, tray[move.pieceIndex]!);
  await expect(me.board.voice).toContainText('Combo 4');
  await expect(me.page.locator('.shout').last()).toContainText(/!.*Combo ×4/);

  const countFrames = () =>
    me.page.evaluate(
      '(async () => { const before = frameCount; await new Promise((done) => setTimeout(done, 400)); return frameCount - before; })()',
    );
  await expect.poll(countFrames).toBe(0);
  await expect.poll(() => brightCells(me)).toEqual(filled(after.grid));
});

test('the score counts up from what it was, and comes to rest on the real one', async ({
  device,
}) => {
  const me = await device(1, PHONE);
  const { deal, moves, move, after } = findMoment(
    (seed) => playWell(new GameSession(seed), 150),
    (before, next) => next.totalLines > before.totalLines,
  );
  const before = await resume(me, deal, moves);
  await me.board.drag(move, before.tray[move.pieceIndex]!);
  const score = me.page.getByTestId('score');
  await expect(score).toHaveText(after.score.toLocaleString('en'));
  const column = score.locator('[data-steps]');
  const steps = (await column.getAttribute('data-steps'))!.split('\n').map(Number);
  expect(steps[0]).toBe(before.score);
  expect(steps.at(-1)).toBeGreaterThan(before.score);
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  await expect(column.locator('..')).toHaveCSS('translate', 'none');
});

test('with reduced motion a clear is praised and nothing moves', async ({ device }) => {
  const { deal, moves, move } = findMoment(
    (seed) => playWell(new GameSession(seed), 150),
    (_before, next) => next.comboStreak >= 2 && next.piecesPlaced % 3 === 0,
  );
  const me = await device(1, { reducedMotion: 'reduce' });
  await me.page.addInitScript(`
    window.animated = new Set();
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      keyframes.flatMap(Object.keys).forEach((name) => animated.add(name));
      return animate.call(this, keyframes, timing);
    };`);
  const { tray } = await resume(me, deal, moves);
  const praise = me.page.locator('.shout').last();
  await praise.waitFor({ state: 'attached' });
  await me.board.drag(move, tray[move.pieceIndex]!);
  await expect(praise).toContainText('Combo ×2');
  await expect.poll(() => me.page.evaluate('[...animated].sort()')).toEqual(['offset', 'opacity']);
});

test('a whole game is played by keyboard alone, and spoken', async ({ device }) => {
  const me = await device();
  await resume(me, 7n);
  const game = playBadly(new GameSession(7n));
  for (const { pieceIndex, row, col } of game.moveHistory) {
    await me.page.keyboard.press(String(pieceIndex + 1));
    const [, atRow, atCol] = /Row (\d), column (\d)/
      .exec((await me.board.voice.textContent())!)!
      .map(Number);
    for (const [steps, keys] of [
      [row + 1 - atRow!, ['ArrowUp', 'ArrowDown']],
      [col + 1 - atCol!, ['ArrowLeft', 'ArrowRight']],
    ] as const) {
      for (let step = 0; step < Math.abs(steps); step++)
        await me.page.keyboard.press(keys[Number(steps > 0)]!);
    }
    await expect(me.board.voice).toContainText(`Row ${row + 1}, column ${col + 1}: fits`);
    await me.page.keyboard.press('Enter');
    await expect(me.board.voice).toContainText('Placed for');
  }
  await expect(me.board.voice).toContainText(`Game over. Score ${game.score}.`);
  await expect(me.page.getByRole('heading', { name: 'Game over' })).toBeFocused();
});
