import { AxeBuilder } from '@axe-core/playwright';
import {
  dailyDealSeed,
  encodeReplay,
  GameSession,
  measureReview,
  playReplay,
  reviewGame,
  type Replay,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { findCostly } from '../apps/web/src/features/coach/words.ts';
import { playBadly, playWell } from '../packages/engine/test/bots.ts';
import { expect, test, type Player } from './support/test.ts';

function gameOn(deal: bigint): Replay {
  const { moveHistory } = playBadly(playWell(new GameSession(deal), 45, 2));
  return { rulesVersion: 1, deal, moves: moveHistory };
}

const percentOf = (replay: Replay) =>
  `${Math.floor(measureReview(reviewGame(replay)).accuracy! / 10)}%`;

async function check({ page, sees }: Player, text: string | RegExp) {
  await sees(text);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
}

test('offline, a replay is reviewed, and its costliest turn is tried again by keyboard', async ({
  device,
}) => {
  const game = gameOn(3n);
  const [first, second] = findCostly([...reviewGame(game)]);
  const me = await device(1, { serviceWorkers: 'allow', reducedMotion: 'reduce' });
  const { page, board } = me;
  await page.goto(`/r/${encodeReplay(game)}`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await me.press('Review');
  await check(me, percentOf(game));

  await page.getByRole('link', { name: `Turn ${first!.turn + 1}:` }).press('Enter');
  await check(me, 'The better way');
  await expect(page.getByRole('img', { name: /^First, .* at row \d/ })).toHaveCount(2);
  await page.getByRole('slider', { name: 'Turn' }).press('ArrowLeft');
  await expect(page).toHaveURL(new RegExp(`turn=${first!.turn}#`));
  await page.reload();
  await me.press('Later turn');
  await me.press('Try again');

  await me.sees('Can you find a better way?');
  const { currentPieces } = playReplay({ ...game, moves: game.moves.slice(0, 3 * first!.turn) });
  for (const move of first!.played.moves) await board.drag(move, currentPieces[move.pieceIndex]!);
  await me.sees('No better or worse than in the game');
  await me.press('Show me');
  for (const { pieceIndex, row, col } of first!.better!.moves) {
    await expect(board.voice).toContainText(`goes at row ${row + 1}, column ${col + 1}`);
    const steps = { ArrowUp: 8, ArrowLeft: 8, ArrowDown: row, ArrowRight: col };
    const arrows = Object.entries(steps).flatMap(([key, count]) => Array(count).fill(key));
    for (const key of [String(pieceIndex + 1), ...arrows, 'Enter']) await page.keyboard.press(key);
  }
  await check(me, 'The coach found nothing better');
  await expect(board.voice).toContainText('The tray is empty');
  await me.press('Next costly turn');
  await me.sees(`Turn ${second!.turn + 1} of`);
  await me.press('Back');
  await me.press('Back');
  await expect(page).toHaveURL(/\/r\//);
});

test('the coach waits for a first Daily to end, and says when it does not load', async ({
  device,
}) => {
  const me = await device();
  await me.page.goto(`/review#${encodeReplay(gameOn(dailyDealSeed(Date.now() / 1000)))}`);
  await me.sees('These are the pieces of today’s Daily');
  await me.press('Play the Daily');
  await me.board.play(3);

  const tab = await me.page.context().newPage();
  await tab.goto(`/review#${encodeReplay(gameOn(3n))}`);
  await expect(tab.getByText('Your first try at the Daily is in play')).toBeVisible();
  await me.page.bringToFront();
  await me.board.endGame();
  await expect(tab.getByText('Board health')).toBeVisible();

  await me.page.context().route('**/assets/worker-*', (route) => route.abort());
  await me.press('Review');
  await me.sees('The coach did not load');
  await me.page.context().unrouteAll();
  await me.press('Reload');
  await me.sees('See the turn');
});

test('a recorded game has one figure in standings, on its replay and in its review', async ({
  world,
  site,
  device,
}) => {
  await site.startServer();
  const tournamentId = await world.createTournament({ moveLimit: 30 });
  await sdk.joinTournament(world.blokaz, world.wallet(2), { tournamentId });
  await world.recordGame(2, 30, tournamentId);
  const me = await device();
  await me.page.goto('/leaderboard');
  await me.sees('No scores yet');
  await world.mineEverySecond();
  const { gameId } = await world.recordGame(2, 60);
  const figure = percentOf((await sdk.getReplay(world.blokaz, gameId))!.replay);
  await me.page.getByRole('list', { name: 'Top scores' }).getByRole('link').click();
  await check(me, `${figure} · 20 turns`);
  await me.press('What accuracy shows');
  await me.sees('no human games were used');
  await me.press('Close');
  await me.press('Review');
  await expect(me.page.locator('#result')).toContainText(`${figure} accuracy`);
  await me.page.goto(`/t/${tournamentId}`);
  await check(me, /% · 10 turns/);
});
