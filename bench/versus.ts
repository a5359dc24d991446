// Versus on PostgreSQL: how soon a match starts, a crowd in play, finding a table among many, and the ratings.
import * as api from '@blokaz/api';
import {
  dealTable,
  DeterministicRNG,
  matchReplay,
  packTurn,
  planTurn,
  playReplay,
  playTable,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { getTransactionCount } from 'viem/actions';
import { openPostgres } from '../apps/server/src/db/postgres.ts';
import { seatRated } from '../apps/server/src/features/versus/quickMatch.ts';
import { asPerson, findRatings } from '../apps/server/src/features/versus/ratings.ts';
import { changeMatch } from '../apps/server/src/features/versus/save.ts';
import { opponentOf, readSeated } from '../apps/server/src/features/versus/view.ts';
import { createLog } from '../apps/server/src/index.ts';
import { Board } from '../e2e/support/board.ts';
import { crowdOf } from '../packages/sdk/test/crowd.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { fundSponsor, spawnServer, SPONSOR } from '../packages/sdk/test/server.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { ROOT } from '../scripts/run.ts';
import { pause, type Phone } from './browser.ts';
import { withServer } from './index.ts';
import { median, percentile, report } from './report.ts';

const CROWD = 1000;
/** A turn takes this long on average, which makes a match of three minutes. */
const THINK_MS = 12_000;
/** Lighthouse's slow 4G, as DevTools applies it to each request. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 184_320,
  uploadThroughput: 84_375,
};
const TIDY = { width: 1, slips: 0.1 };

export async function benchPress({ site, browser, url }: Phone) {
  await site.startServer();
  for (const [line, most] of [
    ['a fast line', 1000],
    ['slow 4G', 3000],
  ] as const) {
    const waits = [];
    while (waits.length < 5) {
      const page = await browser.newPage({
        baseURL: url,
        viewport: { width: 360, height: 640 },
        serviceWorkers: 'block',
      });
      const devtools = await page.context().newCDPSession(page);
      if (line === 'slow 4G') await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
      await page.goto('/versus', { waitUntil: 'commit' });
      const button = page.getByRole('button', { name: 'Quick match' });
      await button.click({ trial: true });
      const start = performance.now();
      await button.click();
      await page.waitForFunction(() =>
        document.querySelector('[role=application] + p')?.textContent?.includes('Tray. '),
      );
      waits.push(performance.now() - start);
      await new Board(page).play(1);
      await page.close();
    }
    report(`a first visit on ${line}: press to first trio, median of 5`, median(waits), 'ms', {
      most,
    });
  }
}

/** A player's own connection, from their own address. */
function connect(url: string, number: number, token: string) {
  const agent = new Agent({ keepAlive: true });
  const headers = {
    Authorization: `Bearer ${token}`,
    'X-Forwarded-For': `10.0.${number >> 8}.${number & 255}`,
  };
  return (path: string, body: object) =>
    new Promise<api.Match>((resolve, reject) =>
      request(`${url}/api/v1/${path}`, { method: 'POST', agent, headers }, (response) =>
        response.statusCode === 200
          ? resolve(json(response) as never)
          : reject(new Error(`Status ${response.statusCode}`)),
      )
        .on('error', reject)
        .end(JSON.stringify(body)),
    );
}

export async function benchMatches(world: World) {
  const database = await createDatabase('PostgreSQL');
  await fundSponsor(world);
  const servers = [await spawnServer(world, database), await spawnServer(world, database)];
  const rng = new DeterministicRNG(1n);
  const waits: number[] = [];
  let isOn = false;
  let isOver = false;
  async function play(post: ReturnType<typeof connect>) {
    // Matches begin over a minute, and each player starts another as theirs ends.
    for (await pause(60_000 * rng.next()); !isOver;) {
      let match = await post('matches', {});
      while (!match.isOver && !isOver) {
        await pause(THINK_MS * (0.5 + rng.next()));
        const moves = planTurn(playReplay(matchReplay(match.trios, match.turns)), TIDY, rng);
        const start = performance.now();
        match = await post(`matches/${match.id}/turns`, {
          turn: match.turns.length,
          moves,
          deal: true,
        });
        if (isOn) waits.push(performance.now() - start);
      }
    }
  }
  try {
    const posts = [];
    for (let number = 0; number < CROWD; number++) {
      const { url } = servers[number % 2]!;
      const { token } = await sdk.signIn({ ...world.blokaz, server: { url } }, world.guest());
      posts.push(connect(url, number, token));
    }
    const playing = Promise.all(posts.map(play));
    await Promise.race([playing, pause(60_000)]);
    isOn = true;
    await Promise.race([playing, pause(200_000)]);
    isOver = true;
    await playing;
    report(`third piece to next trio, of ${waits.length} turns: median`, median(waits), 'ms');
    report('  99th percentile', percentile(waits, 0.99), 'ms', { most: 100 });
    report(
      'the sponsor’s transactions',
      await getTransactionCount(world.client, { address: SPONSOR }),
      '',
      { most: 0 },
    );
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await database.drop();
  }
}

/** Games in SQL, eight to a table. One table in ten still has a seat, as if none had been retired by its week. */
const store = (from: number, to: number) => `
  insert into versus_tables (id, seed, closes_at, seats_left) overriding system value
    select 1000000 + n, '0x01', 4e12, (n % 10 = 0)::int * 7 from generate_series(${from / 8}, ${to / 8 - 1}) n;
  insert into matches (id, table_id, pool, player, rating, deviation, is_offered, grades, rating_after, created_at, changed_at)
    select 'old' || n, 1000000 + n / 8, 'people', '0x' || lpad((n % 50000)::text, 40, '0'), 700 + 1000 * random(), 60,
      n / 8 % 10 = 0, '{}', 1200, n, n from generate_series(${from}, ${to - 1}) n;
  analyze`;

export const benchTables = (world: World) =>
  withServer(world, async ({ url, psql }) => {
    const blokaz = { ...world.blokaz, server: { url } };
    async function timeSeating(from: number) {
      const waits = [];
      for (let number = from; number < from + 200; number++) {
        const post = connect(url, number, (await sdk.signIn(blokaz, world.guest())).token);
        const start = performance.now();
        const { opponent } = await post('matches', {});
        waits.push(performance.now() - start);
        if (!opponent?.player) throw new Error('A player met no stored game.');
      }
      return median(waits.slice(100));
    }
    await psql(store(0, 100_000));
    const few = await timeSeating(0);
    report('a quick match among 100,000 stored games', few, 'ms');
    await psql(store(100_000, 1_000_000));
    report('  among 1,000,000', await timeSeating(200), 'ms', { most: 2 * few });
  });

function rankCorrelation(a: number[], b: number[]) {
  const ranksOf = (values: number[]) =>
    values.map((value) => values.filter((other) => other < value).length);
  const [first, second] = [ranksOf(a), ranksOf(b)];
  const squares = first.reduce((sum, rank, index) => sum + (rank - second[index]!) ** 2, 0);
  return 1 - (6 * squares) / (a.length * (a.length ** 2 - 1));
}

/** Simulated players are seated and rated by the server's own code. Each plays its whole game at once. */
export async function benchRatings() {
  const [PLACING, LATER, AT_ONCE] = [20, 30, 4];
  const database = await createDatabase('PostgreSQL');
  const { db, close } = await openPostgres(
    database.env.DATABASE_URL,
    `${ROOT}apps/server/migrations`,
    createLog('error'),
  );
  const rng = new DeterministicRNG(1n);
  // A player's strength is the share of their pieces that they place with care.
  const players = crowdOf(CROWD).map((player) => ({
    player,
    strength: 0.1 + 0.9 * rng.next(),
    wins: 0,
  }));

  async function playOne(one: (typeof players)[number], isLater: boolean) {
    const { player } = one;
    const id = await asPerson(db, player, (tx, family) =>
      seatRated(tx, { player, family, store: async () => undefined }),
    );
    const ended = await changeMatch(
      { db } as never,
      await readSeated(db, id!),
      (game, { seed }) => {
        const trios = dealTable(seed);
        const turns = playTable(trios, { width: 1, slips: 1 - one.strength }, rng);
        const { score } = playReplay(matchReplay(trios, turns));
        return { ...game, turns: turns.map(packTurn), score, lapsesAt: null };
      },
    );
    if (isLater && ended.game.score > opponentOf(ended)!.score) one.wins++;
  }
  async function playRounds(count: number, isLater: boolean) {
    for (let round = 0; round < count; round++) {
      const waiting = players
        .map((one) => ({ one, luck: rng.next() }))
        .sort((a, b) => a.luck - b.luck);
      const lanes = Array.from({ length: AT_ONCE }, async () => {
        while (waiting.length > 0) await playOne(waiting.pop()!.one, isLater);
      });
      await Promise.all(lanes);
      await db.execute('analyze');
    }
  }
  try {
    await playRounds(PLACING, false);
    const found = [];
    for (const { player } of players) found.push((await findRatings(db, [player]))[0].rating);
    const correlation = rankCorrelation(
      found,
      players.map(({ strength }) => strength),
    );
    report(`simulated: rank correlation after ${PLACING} matches each`, correlation, '', {
      least: 0.8,
    });
    await playRounds(LATER, true);
    const even = players.filter(({ wins }) => wins >= 0.35 * LATER && wins <= 0.65 * LATER);
    report(
      `simulated: players who win 35% to 65% of the next ${LATER}`,
      (100 * even.length) / CROWD,
      '%',
      { least: 80 },
    );
  } finally {
    await close();
    await database.drop();
  }
}
