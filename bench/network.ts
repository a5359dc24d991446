// How the app bears a poor RPC, and how much it asks of a good one.
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import type { Page } from '@playwright/test';
import { Board } from '../e2e/support/board.ts';
import { troubleRpc } from '../e2e/support/rpc.ts';
import { TestWallet } from '../e2e/support/wallet.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { pause, type Phone } from './browser.ts';
import { report } from './report.ts';

const JOINS = 10;
const LIVE_MOVES = 30;

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).last().click();

/** A new device, with the wallet of the chain's account `number` connected. */
async function connect({ browser, url }: Phone, world: World, number: number) {
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'block',
  });
  await new TestWallet(world, world.accounts[number]!).install(context);
  const page = await context.newPage();
  await page.goto('/settings');
  await press(page, 'Connect wallet');
  await press(page, 'Test Wallet');
  await page.getByText('Disconnect').waitFor();
  return page;
}

const succeeds = (waiting: Promise<unknown>) =>
  waiting.then(
    () => 1,
    () => 0,
  );

export async function benchFaults(phone: Phone, world: World) {
  const ids: bigint[] = [];
  for (let count = 0; count < 2 * JOINS; count++)
    ids.push(await world.createTournament({ format: 'live', moveLimit: LIVE_MOVES }));
  await world.mineEverySecond();

  for (const [number, fault, name] of [
    [1, 429, 'answered 429'],
    [2, 'lag', 'two blocks late'],
  ] as const) {
    const page = await connect(phone, world, number);
    const coin = new DeterministicRNG(BigInt(number));
    await troubleRpc(page, world, () => coin.next() < 0.5 && fault);
    let joins = 0;
    for (const id of ids.splice(0, JOINS)) {
      await page.goto(`/t/${id}`);
      await press(page, 'Join for 10 USDC');
      joins += await succeeds(page.getByText('You are in').waitFor());
      await page
        .getByText(/Confirm in your wallet|Waiting for the network/)
        .waitFor({ state: 'hidden' });
      await pause(3000);
    }
    const fees = Number(1000_000_000n - (await world.usdcOf(world.accounts[number]!))) / 10_000_000;
    report(`half ${name}: joins in ${JOINS} single presses`, joins, '', { least: JOINS });
    report(`half ${name}: fees paid for them`, fees, '', { most: JOINS });

    await press(page, 'Play now');
    await press(page, /^Start attempt 1/);
    const { score } = await new Board(page).play(LIVE_MOVES);
    await page.getByText('Score checked and recorded').waitFor();
    const [game] = (await sdk.listGames(world.blokaz, { player: world.accounts[number]! })).items;
    report(
      `half ${name}: moves recorded of a Live game`,
      game!.score === score ? game!.moveCount : 0,
      '',
      { least: LIVE_MOVES },
    );
    await page.context().close();
  }
}

/** Counts a page's requests to the RPC, and the calls in them, over a minute. */
async function countMinute(page: Page) {
  const count = { requests: 0, calls: 0 };
  const note = (request) => {
    if (!request.url().endsWith('/rpc')) return;
    count.requests++;
    count.calls += [request.postDataJSON()].flat().length;
  };
  page.on('request', note);
  await pause(60_000);
  page.off('request', note);
  return count;
}

async function openEveryScreen(phone: Phone, world: World) {
  // A player with something of every kind under way, on each screen at once.
  const live = await world.createTournament({ format: 'live' });
  const replay = await world.createTournament();
  for (const tournamentId of [live, replay])
    await sdk.joinTournament(world.blokaz, world.wallet(3), { tournamentId });
  await sdk.startTournamentGame(world.blokaz, world.wallet(3), {
    tournamentId: live,
    player: world.accounts[3]!,
    attempt: 1,
  });
  const { gameId } = await world.recordGame(3, 6);
  const { duelId } = await sdk.createDuel(world.blokaz, world.wallet(3), {
    fleet: randomFleet(new DeterministicRNG(1n)),
    secret: world.nextSeed(),
    token: world.addresses.USDC,
    stake: 1n,
    moveSeconds: HOUR,
  });
  await world.mineEverySecond();

  const paths = [
    '/',
    '/ranked',
    '/leaderboard',
    `/g/${gameId}`,
    '/tournaments',
    '/tournaments/new',
    `/t/${live}`,
    `/t/${replay}/play`,
    '/claims',
    '/duels',
    `/d/${duelId}`,
    '/profile',
    '/settings',
  ];
  const pages: Page[] = [];
  for (const path of paths) {
    pages.push(await connect(phone, world, 3));
    await pages.at(-1)!.goto(path);
    if (path === '/ranked') await press(pages.at(-1)!, 'Start ranked game');
  }
  await pause(15_000);
  return { paths, pages };
}

export async function benchPushed(phone: Phone, world: World) {
  await phone.site.startServer();
  const { paths, pages } = await openEveryScreen(phone, world);
  const strangers = (async () => {
    for (const moves of [10, 20, 30]) await pause(10_000).then(() => world.recordGame(1, moves));
  })();
  const counts = (await Promise.all(pages.map(countMinute))).map(({ requests }) => requests);
  await strangers;
  const most = Math.max(...counts);
  report(
    `RPC requests of the busiest of ${paths.length} screens, ${paths[counts.indexOf(most)]}`,
    most,
    'a minute',
    { most: 0 },
  );
}

export async function benchIdle(phone: Phone, world: World) {
  await world.createManyTournaments(3000, 1);
  await world.createManyTournaments(30, 2);
  await world.wait(48 * HOUR);

  const { paths, pages } = await openEveryScreen(phone, world);
  const counts = (await Promise.all(pages.map(countMinute))).map(({ requests }) => requests);
  const most = Math.max(...counts);
  report(`the quietest of ${paths.length} idle screens`, Math.min(...counts), 'a minute');
  report(`the busiest, ${paths[counts.indexOf(most)]}`, most, 'a minute', { most: 12 });
  await Promise.all(pages.map((page) => page.context().close()));

  // The first minute on a new device includes the one long read of the player's history.
  async function costOf(number: number) {
    const page = await connect(phone, world, number);
    await page.goto('/robots.txt');
    await page.evaluate(() => localStorage.removeItem('blokaz:bookmarks'));
    const [first] = await Promise.all([countMinute(page), page.goto('/claims')]);
    return { first, later: await countMinute(page) };
  }
  const [long, short] = await Promise.all([costOf(1), costOf(2)]);
  for (const [minute, name] of [
    ['first', 'first minute'],
    ['later', 'later minutes'],
  ] as const) {
    const { requests } = short[minute];
    report(`30 past tournaments, ${name}`, requests, 'requests');
    report(`3,000 past tournaments, ${name}`, long[minute].requests, 'requests', {
      most: 2 * requests,
    });
  }
  report('30 past tournaments, later minutes', short.later.calls, 'calls');
  report('3,000 past tournaments, later minutes', long.later.calls, 'calls', {
    most: 2 * short.later.calls,
  });
  report('3,000 past tournaments, first minute', long.first.calls, 'calls');
}
