import * as sdk from '@blokaz/sdk';
import { longGame } from '../packages/engine/test/bots.ts';
import { test } from './support/sponsored.ts';
import { expect, linkIn, type Player } from './support/test.ts';

/** The server goes by the real clock, and takes this day's tries even if midnight comes. */
const DAY = Math.floor(Date.now() / 86_400_000);

async function openDaily({ page, board }: Player, day = DAY) {
  await page.clock.setFixedTime((day + 0.5) * 86_400_000);
  await page.goto('/daily');
  await board.dealt();
}

test('a guest’s first try stops at 90 moves, is sent once back online, and stands', async ({
  world,
  site,
  device,
}) => {
  const blokaz = { ...world.blokaz, server: { url: site.url } };
  const friend = world.guest();
  const { token } = await sdk.signIn(blokaz, friend);
  const game = longGame(BigInt(DAY), 90);
  const moves = game.moveHistory;
  await sdk.askServer(blokaz, 'daily', { token, body: { day: DAY, moves: moves.slice(0, 30) } });

  const me = await device(1, { serviceWorkers: 'allow' });
  await openDaily(me);
  await me.sees('90 moves');
  const played = moves.slice(0, -1).map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`);
  await me.page.evaluate(async (moves) => {
    await navigator.serviceWorker.ready;
    const run = JSON.parse(localStorage['blokaz:run:daily']);
    localStorage['blokaz:run:daily'] = JSON.stringify({ ...run, moves });
  }, played.join(''));
  await me.page.context().setOffline(true);
  await me.page.reload();
  await me.sees('1 move left');
  const last = moves.at(-1)!;
  await me.board.drag(last, (await me.board.dealt()).tray[last.pieceIndex]!);
  await me.sees('It is saved, and counts if it is sent by');

  // A second try takes nothing from the first, which is sent from any screen, and on a later day.
  await me.press('Play again');
  const second = await me.board.play(1);
  await me.board.endGame();
  await me.sees(`Your first try: ${game.score.toLocaleString('en')}`);
  await me.page.clock.setFixedTime((DAY + 1.5) * 86_400_000);
  await me.page.goto('/');
  await me.page.context().setOffline(false);
  const board = () => sdk.askServer(blokaz, `daily/${DAY}`, { query: { score: second.score } });
  await expect.poll(board).toMatchObject({ players: 2, standing: { rank: 3 } });

  await openDaily(me);
  await me.sees('Better than 100% of the others');
  await me.press('Board');
  await me.sees('is on trust');
  await me.sees('Nobody you follow');
  await expect(me.page.getByRole('list', { name: 'Calendar' })).toContainText(': played');
  const shared = await me.pressToCopy('Share, with no spoilers');
  await me.sees('Link copied');
  expect(shared).toMatch(/^Blokaz Daily, .* points\n[🟩🟨🟧]{9}\nFirst try · better than 100% /u);
  expect(linkIn(shared)).toBe(`${site.url}/daily`);
});

test('a wallet is asked to sign in only by a button, and has one try on two devices', async ({
  visit,
}) => {
  const me = await visit(1, '/ranked');
  await openDaily(me);
  const { score } = await me.board.play(2);
  await me.board.endGame();
  await me.sees('Sign in to put it on the board');
  expect(me.wallet.prompts).toEqual([]);
  await me.decline('Sign in and send (free)');
  await me.press('Sign in and send (free)');
  await me.sees('Nobody else is on the board yet');

  const again = await visit(1, '/ranked');
  await openDaily(again);
  await again.board.play(3);
  await again.board.endGame();
  await again.press('Sign in and send (free)');
  await again.sees(`Your first try, elsewhere: ${score}`);
});
