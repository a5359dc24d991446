import { AxeBuilder } from '@axe-core/playwright';
import type { Move } from '@blokaz/engine';
import { LEVELS } from '../apps/web/src/features/adventure/generated/levels.ts';
import { Standing } from '../apps/web/src/features/adventure/standing.ts';
import { legalMoves } from '../packages/engine/test/bots.ts';
import { test } from './support/chainless.ts';
import { expect, type Player } from './support/test.ts';

async function expectAccessible({ page }: Player) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
}

/** Drags a piece on the page, and makes the same move on the test's own copy of the level. */
async function drag({ board }: Player, standing: Standing, move: Move) {
  await board.drag(move, standing.session.currentPieces[move.pieceIndex]!);
  standing.play(move);
  await expect(board.voice).toContainText(`Score ${standing.session.score}.`);
}

/** Makes the move that a lesson speaks, with keys, and knowing only what a screen reader is told. */
async function followAdvice({ page, board }: Player) {
  const said = async () => (await board.voice.textContent())!;
  await expect(board.voice).toContainText('Try piece');
  const [, piece, row, col] = /Try piece (\d) at row (\d), column (\d)/.exec(await said())!;
  await page.keyboard.press(piece!);
  const [, atRow, atCol] = /Row (\d), column (\d)/.exec(await said())!;
  for (const [steps, on, back] of [
    [Number(row) - Number(atRow), 'ArrowDown', 'ArrowUp'],
    [Number(col) - Number(atCol), 'ArrowRight', 'ArrowLeft'],
  ] as const) {
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(steps > 0 ? on : back);
  }
  await page.keyboard.press('Enter');
  await expect(board.voice).toContainText('cleared');
}

test('a newcomer wins the first levels by keyboard and ear, and a reload loses nothing', async ({
  device,
}) => {
  const me = await device(1, { viewport: { width: 320, height: 568 } });
  const { page, board } = me;
  await page.goto('/adventure/2');
  await me.sees('Level 2 is locked');
  await me.press('See the map');
  await expect(page.getByRole('img', { name: 'Level 2, locked' })).toBeVisible();
  await expectAccessible(me);

  await page.getByRole('link', { name: 'Play level 1' }).press('Enter');
  await expect(board.voice).toContainText('Clear 3 lines within 30 moves.');
  await followAdvice(me);
  await page.reload();
  await expect(board.voice).toContainText('You have 2 lines to go. 29 moves left.');
  await expectAccessible(me);
  await followAdvice(me);
  await followAdvice(me);
  await expect(board.voice).toContainText('Level won, with 3 stars.');
  await expect(page.getByRole('heading', { name: 'Level complete!' })).toBeFocused();
  await expectAccessible(me);

  await page.getByRole('button', { name: 'Next level' }).press('Enter');
  await expect(board.voice).toContainText('Clear 5 lines');
  await expect(board.canvas).toBeFocused();
  for (let move = 0; move < 3; move++) await followAdvice(me);
  // Before the result has shown.
  await page.reload();
  await me.sees('Won in 3 moves.');
  await me.press('Back');
  await expect(page.getByRole('link', { name: 'Level 3, next to play' })).toBeInViewport();
  await me.press('Level 2, 3 stars');
  await expect(board.voice).toContainText('Clear 5 lines');

  await page.goto('/adventure/1e1');
  await me.sees('There is no such level');
});

test('a lost level says how close it was, and the endless game keeps a best of its own', async ({
  device,
}) => {
  const me = await device();
  const { page, board } = me;
  await page.goto('/robots.txt');
  await page.evaluate(() => {
    const progress = { version: 1, stars: Array(47).fill(2), endlessBest: 1 };
    localStorage.setItem('blokaz:adventure', JSON.stringify(progress));
  });
  await page.goto('/adventure');
  await expect(page.getByRole('link', { name: 'Level 48, hard, next' })).toBeInViewport();
  await me.press('Play level 48');
  await me.sees(/^Collect \d+ gems$/);

  const standing = new Standing(LEVELS[47]!);
  const { session } = standing;
  const firstTray = (await board.dealt()).tray;
  while (!session.isGameOver) {
    const moves = legalMoves(session.grid, session.currentPieces);
    await drag(me, standing, moves[Math.floor(moves.length * 0.4)]!);
  }
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText(standing.movesLeft > 0 ? 'No piece fits' : 'Out of moves');
  await expect(result).toContainText(`You had ${standing.marks.size} gem`);
  await expectAccessible(me);
  await me.press('Review');
  await me.sees(/accuracy/i);
  await me.press('Back');
  await me.press('Try again');
  await expect(board.voice).toContainText('Score 0.');
  expect((await board.dealt()).tray).toEqual(firstTray);

  await me.press('Back');
  await me.press('Endless Best 1');
  const { score } = await board.play(3);
  await board.endGame();
  await me.sees(/new best/i);
  await me.press('Back');
  await me.sees(`Best ${score}`);
  const stats = await page.evaluate(() => localStorage.getItem('blokaz:stats'));
  expect(JSON.parse(stats ?? '{"best":0}').best).toBe(0);
});
