// The built `blokaz serve` and its index, on a real PostgreSQL. It reads memory from /proc, so it needs Linux.
import { GameSession, packMoves, REVIEW_VERSION, saltedDealSeed, seedHash } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { execa } from 'execa';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  encodeAbiParameters,
  encodeFunctionData,
  getAddress,
  keccak256,
  parseAbiParameters,
  toHex,
  zeroHash,
} from 'viem';
import { getBlock, getBlockNumber } from 'viem/actions';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { spawnServer } from '../packages/sdk/test/server.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { pause } from './browser.ts';
import { median, report } from './report.ts';

const PAGES = 1000;
const BLOCKS = 500;
const GAMES_A_BLOCK = 80;

export type Served = Awaited<ReturnType<typeof spawnServer>> & {
  psql(sql: string): Promise<string>;
};

export async function withServer(world: World, bench: (server: Served) => Promise<void>, env = {}) {
  const database = await createDatabase('PostgreSQL');
  const server = await spawnServer(world, database, { LOG_LEVEL: 'info', ...env });
  const psql = async (sql: string) =>
    (await execa('psql', ['-Atc', sql, database.env.DATABASE_URL])).stdout;
  await bench({ ...server, psql }).finally(() => server.kill().then(database.drop));
}

const playerAt = (number: number) => getAddress(toHex(number + 1_000_000, { size: 20 }));

/** Each page has a connection for its stream and one for its reads, and asks what the real page does. */
export const benchCrowd = (world: World) =>
  withServer(world, async ({ url }) => {
    await world.recordGame(1, 10);
    const week = await sdk.getCurrentEpoch(world.blokaz);
    const seenAt: number[] = [];
    const agents = Array.from({ length: PAGES }, () => new Agent({ keepAlive: true }));
    for (const [page, agent] of agents.entries()) {
      const headers = { 'X-Forwarded-For': `10.0.${page >> 8}.${page & 255}` };
      const open = async (path: string): Promise<IncomingMessage> =>
        (await once(get(`${url}/api/v1/${path}`, { agent, headers }), 'response'))[0];
      const readBoard = async () => (await json(await open(`weeks/${week}?limit=50`))) as { items };
      const stream = await open('changes');
      stream
        .on('error', () => undefined)
        .on('data', async (chunk) => {
          if (!String(chunk).includes('week:')) return;
          const own = open(`weeks/${week}/players/${playerAt(page)}`).then(json);
          if ((await readBoard()).items?.[0].player === world.accounts[2])
            seenAt[page] ??= performance.now();
          await own;
        });
      await readBoard();
    }

    await world.mineEverySecond();
    const recording = world.recordGame(2, 60);
    while ((await sdk.getLeaderboard(world.blokaz, week)).length < 2) await pause(20);
    const minedAt = performance.now();
    await recording;
    for (let waits = 0; Object.keys(seenAt).length < PAGES && waits < 300; waits++)
      await pause(100);
    report('open pages that saw a new top score', Object.keys(seenAt).length, '', { least: PAGES });
    report('blocks of 1 s until the median page had', (median(seenAt) - minedAt) / 1000, '');
    report('until the last had', (Math.max(...seenAt) - minedAt) / 1000, '', { most: 2 });
    await pause(3000);
    for (const agent of agents) agent.destroy();
  });

/** The rows are made in SQL, all in one week, with ten games for each player. */
export const benchScale = (world: World) =>
  withServer(world, async ({ url, psql }) => {
    const week = await sdk.getCurrentEpoch(world.blokaz);
    // With no letters in it, an address is its own checksum.
    const playerSql = `'0x' || lpad(((n - 1) / 10 + 1)::text, 40, '0')`;
    const player = (number: number) => `0x${String(number).padStart(40, '0')}`;
    const fill = (from: number, to: number) =>
      psql(`
        select setseed(0.5);
        insert into games select n, ${playerSql}, 'submitted', 'ranked', 1, 0, 3000, 100,
          exp(5 + 6 * random())::int, '0x00', '0x00', n, n, ${week} * 604800 + n % 604800, n
          from generate_series(${from + 1}, ${to}) n;
        insert into bests select distinct on (player) ${week}, player, score, id, id, updated_at
          from games where id > ${from} order by player, score desc;
        insert into reviews select id, ${REVIEW_VERSION}, 700, 33 from games where id > ${from};
        delete from tallies;
        insert into tallies select week, shift, score >> shift, count(*)
          from bests, unnest(array[12, 6, 0]) shift group by 1, 2, 3;
        analyze`);
    async function time(pathOf: (round: number) => string) {
      const times: number[] = [];
      for (let round = 1; round <= 400; round++) {
        const start = performance.now();
        const response = await fetch(`${url}/api/v1/${pathOf(round)}`);
        const text = await response.text();
        if (!response.ok) throw new Error(text);
        times.push(performance.now() - start);
      }
      return median(times.slice(100));
    }
    const asks = {
      // A cursor keeps it out of the cache of first pages.
      'a page of the board': (round) =>
        `weeks/${week}?limit=50&cursor=${BigInt(60_000 - 100 * round) << 64n}`,
      'a rank': (round) => `weeks/${week}/players/${player(round * 23)}`,
      'a profile': (round) => `players/${player(round * 23)}`,
    };
    await fill(0, 100_000);
    const before: number[] = [];
    for (const pathOf of Object.values(asks)) before.push(await time(pathOf));
    await fill(100_000, 1_000_000);
    for (const [index, [what, pathOf]] of Object.entries(asks).entries()) {
      report(`${what}, with 100,000 games`, before[index]!, 'ms');
      report('  with 1,000,000', await time(pathOf), 'ms', { most: 2 * before[index]! });
    }
  });

/** Fills a block with one player's real games of one move, each started and submitted. */
async function playBlock({ client, addresses }: World, block: number) {
  const from = playerAt(block);
  const { hash } = await getBlock(client);
  const calls = Array.from({ length: GAMES_A_BLOCK }, (_, index) => {
    const gameId = BigInt(block * GAMES_A_BLOCK + index + 1);
    const seed = toHex(gameId, { size: 32 });
    const types = parseAbiParameters('bytes32, uint256, address, uint256');
    const salt = keccak256(
      encodeAbiParameters(types, [hash, 31_337n, addresses.BlokzGame, gameId]),
    );
    const game = new GameSession(saltedDealSeed(seed, salt));
    game.placePiece(0, 0, 0);
    const args = [gameId, seed, packMoves(game.moveHistory), game.score, 1, zeroHash] as const;
    return [
      encodeFunctionData({
        abi: sdk.gameAbi,
        functionName: 'startGame',
        args: [seedHash(seed, from), from, 0n],
      }),
      encodeFunctionData({ abi: sdk.gameAbi, functionName: 'submitScore', args }),
    ];
  });
  const data = encodeFunctionData({
    abi: sdk.gameAbi,
    functionName: 'multicall',
    args: [calls.flat()],
  });
  await client.setBalance({ address: from, value: 10n ** 22n });
  await client.impersonateAccount({ address: from });
  const transaction = { from, to: addresses.BlokzGame, data, gas: toHex(14_000_000) };
  await client.request({ method: 'eth_sendTransaction', params: [transaction] } as never);
  await client.mine({ blocks: 1 });
}

export async function benchIndexing(world: World) {
  await world.client.setAutomine(false);
  for (let block = 0; block < BLOCKS; block++) await playBlock(world, block);
  const head = await getBlockNumber(world.client, { cacheTime: 0 });

  await withServer(world, async ({ url, pid, psql }) => {
    const start = performance.now();
    const peaks = [0, 0, 0, 0];
    for (let block = 0; block < head; await pause(100)) {
      block = Number((await (await fetch(`${url}/api/v1/health`)).json()).index.block);
      const megabytes =
        Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1000;
      const quarter = Math.min(3, Math.floor((4 * block) / Number(head)));
      peaks[quarter] = Math.max(peaks[quarter]!, megabytes);
    }
    const seconds = (performance.now() - start) / 1000;
    const events = Number(await psql('select count(*) from events'));
    report('events indexed', events, '', { least: 2 * BLOCKS * GAMES_A_BLOCK });
    report('speed', events / seconds, 'a second');
    for (const [quarter, peak] of peaks.entries())
      report(
        `the server’s peak memory in quarter ${quarter + 1}`,
        peak,
        'MB',
        quarter === 3 ? { most: 1.2 * peaks[1]! } : {},
      );
  });
}
