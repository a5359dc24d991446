import { encodeReplay, GameSession } from '@blokaz/engine';
import { appendFileSync, cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { playWell } from '../packages/engine/test/bots.ts';
import { DIST } from '../packages/sdk/test/world.ts';
import { Board } from './support/board.ts';
import { resume } from './support/practice.ts';
import { serve } from './support/site.ts';
import { expect, linkIn, test } from './support/test.ts';

test('the page opens onto a board, with no wallet or Farcaster code and no call to the chain', async ({
  device,
}) => {
  const me = await device();
  const fetched: string[] = [];
  me.page.on('request', (request) => fetched.push(request.url()));
  await me.page.goto('/');
  await me.sees('Drag a piece onto the board');
  await me.board.play(3);
  await me.board.endGame();
  expect(fetched.filter((url) => /chain-/.test(url))).toEqual([]);
  // Sharing loads the code that signs, so that the server can tell the sender when the score is beaten.
  await me.press('Share');
  await me.press('Watch replay');
  await me.press('Try this deal');
  await me.sees('more to beat it');
  expect(fetched.filter((url) => /wagmi|farcaster|\/rpc/.test(url))).toEqual([]);
  await me.press('Mute');
  await me.page.reload();
  await expect(me.page.getByRole('button', { name: 'Unmute' })).toBeVisible();
});

for (const [state, sabotage] of Object.entries({
  denied: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied', 'SecurityError'); } })`,
  full: `Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }`,
})) {
  test(`with storage ${state} the game runs and says so, and no key is funded`, async ({
    world,
    device,
  }) => {
    const id = await world.createTournament({ format: 'live' });
    const me = await device(1, { isKnownAdult: false });
    // The answer cannot be kept, so each page asks again.
    const vouch = () => me.press('I am 18 or over');
    await me.page.addInitScript(sabotage);
    await me.page.goto('/');
    await me.sees('This browser cannot save');
    expect((await me.board.play(4)).score).toBeGreaterThan(3);

    await me.page.goto(`/t/${id}`);
    await me.connect();
    await me.press('Join for 10 USDC');
    await vouch();
    await me.sees('cannot save a play key');
    await me.page.goto('/duels/new?stake=2');
    await me.connect();
    await me.page.getByLabel('Let anyone take this stake').check();
    await me.press('Stake 2 USDC and create');
    await vouch();
    await me.sees('cannot save your fleet');
    expect(me.wallet.prompts).toEqual([]);
  });
}

test('two tabs play one run', async ({ device }) => {
  const me = await device();
  await resume(me, 5n);
  const other = new Board(await me.page.context().newPage());
  await other.page.goto('/');
  for (const [mover, watcher] of [
    [me.board, other],
    [other, me.board],
    [me.board, other],
    [other, me.board],
  ]) {
    const state = await mover!.play(1);
    await expect.poll(() => watcher!.read()).toEqual(state);
  }
});

test('a damaged save is set aside, not lost', async ({ device }) => {
  const me = await device();
  await resume(me, 5n, [
    { pieceIndex: 0, row: 0, col: 0 },
    { pieceIndex: 0, row: 0, col: 0 },
  ]);
  await me.sees('has been set aside');
  await expect
    .poll(() => me.page.evaluate(() => localStorage['blokaz:run:practice:unreadable']))
    .toContain('"000000"');
});

test('Daily is the same deal for everyone, and counts a streak of days', async ({ device }) => {
  const me = await device();
  const you = await device(2, { timezoneId: 'Pacific/Auckland' });
  const open = async (player, time: string) => {
    await player.page.clock.setFixedTime(time);
    await player.page.goto('/daily');
    return (await player.board.dealt()).tray;
  };
  const first = await open(me, '2027-03-01T23:00Z');
  expect(await open(you, '2027-03-01T01:00Z')).toEqual(first);
  await me.board.play(2);
  await me.board.endGame();
  expect(await open(me, '2027-03-02T01:00Z')).not.toEqual(first);
  await me.board.play(2);
  await me.board.endGame();
  await me.sees('Streak: 2 days');
  await open(me, '2027-03-04T01:00Z');
  await me.sees('One deal for everyone');
});

test('a shared link holds its replay and offers its deal', async ({ device }) => {
  const me = await device();
  const game = playWell(new GameSession(9n), 12);
  await resume(me, 9n, game.moveHistory);
  await me.board.endGame();
  const shared = await me.pressToCopy('Share');
  await me.sees('Link copied');
  expect(shared).toContain(`I scored ${game.score} in Blokaz`);

  const you = await device(2);
  await you.page.goto(`${linkIn(shared)}).`);
  await you.press('Try this deal');
  await you.sees(`${game.score + 1} more to beat it`);
  expect((await you.board.dealt()).tray).toEqual(new GameSession(9n).currentPieces);
});

test('a cut, garbled or overlong link says which', async ({ device }) => {
  const me = await device();
  const code = encodeReplay({
    rulesVersion: 1,
    deal: 9n,
    moves: playWell(new GameSession(9n), 12).moveHistory,
  });
  for (const [path, message] of [
    [`/r/${code.slice(0, -9)}`, 'cut short'],
    [`/r/${code.slice(0, 20)}zz${code.slice(22)}`, 'damaged'],
    [`/replay#${code}${'A'.repeat(30_000)}`, 'at most 10,000 moves'],
    ['/g/99', 'No game has been recorded'],
  ]) {
    await me.page.goto(path!);
    await me.sees(message!);
  }
});

test('Classic, Daily and the computer duel work offline', async ({ device }) => {
  const me = await device(1, { serviceWorkers: 'allow' });
  await me.page.goto('/');
  await me.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const state = await me.board.play(2);
  await me.page.context().setOffline(true);
  await me.page.reload();
  expect(await me.board.dealt()).toEqual(state);
  await me.page.goto('/daily');
  await me.board.play(2);
  await me.board.endGame();
  await me.sees('Play again');
  await me.page.goto('/duels/computer');
  await me.sees('Hide your fleet');
});

test('a new release waits to be asked, and the run goes on in it', async ({
  world,
  device,
}, info) => {
  const root = info.outputPath('site');
  cpSync(new URL('site', DIST), root, { recursive: true });
  const site = await serve(world, pathToFileURL(`${root}/`));
  const me = await device(1, { baseURL: site.url, serviceWorkers: 'allow' });
  await me.page.goto('/');
  await me.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await me.page.reload();
  let loads = 0;
  me.page.on('load', () => loads++);

  appendFileSync(`${root}/sw.js`, '// The next release');
  await me.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() =>
      me.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
    )
    .toBe(true);
  const state = await me.board.play(3);
  expect(loads).toBe(0);
  await me.press('Profile');
  await me.press('Settings');
  // Chromium puts off a new worker while the old one is still serving this screen's scripts.
  await me.sees('Connect wallet');
  await me.page.waitForLoadState('networkidle');
  await me.press('Update now');
  await expect.poll(() => loads).toBe(1);
  await me.press('Play');
  expect(await me.board.dealt()).toEqual(state);
  await site.stop();
});

test('a chunk that has gone after a release loses no run', async ({ device }) => {
  const me = await device();
  await resume(me, 5n);
  const state = await me.board.play(4);
  await me.page.route('**/assets/ProfileScreen-*', (route) => route.fulfill({ status: 404 }));
  await me.press('Profile');
  await me.sees('Your saved games are safe');
  await me.press('Back to the game');
  expect(await me.board.dealt()).toEqual(state);
});

test('a public build with no contracts plays, and says why the rest is off', async ({
  world,
  device,
}) => {
  test.skip(Boolean(process.env.BLOKZ_GAME_ADDRESS), 'This checkout is built for a public network');
  const site = await serve(world, new URL('../apps/web/dist/', DIST));
  const me = await device(1, { baseURL: site.url });
  await me.page.goto('/daily');
  await me.board.play(2);
  await me.press('Tournaments');
  await me.sees('published without contract addresses');
  await site.stop();
});
