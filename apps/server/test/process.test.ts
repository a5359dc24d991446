// The built `blokaz serve`: its settings, its crashes, and two of it on one database.
import { writeFileSync } from 'node:fs';
import { parseEther, parseGwei } from 'viem';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATABASES, POSTGRES_URL } from '../../../packages/sdk/test/database.ts';
import { startProxy } from '../../../packages/sdk/test/proxy.ts';
import {
  runServe,
  settingsFor,
  spawnServer,
  SPONSOR_KEY,
} from '../../../packages/sdk/test/server.ts';
import { readSettings } from '../src/index.ts';
import { playersOf, prepare, until } from './stage.ts';

const SEND = 'eth_sendRawTransaction';

/** The server dies at its `nth` request with this method, which the node gets only if it is `lost`. */
const CRASHES = [
  { step: 'it is simulated', method: 'eth_call', nth: 1, fault: 'cut', isAccepted: false },
  { step: 'it is saved and not sent', method: SEND, nth: 1, fault: 'cut' },
  { step: 'it is sent and not answered', method: SEND, nth: 1, fault: 'lost' },
  { step: 'a higher fee is saved', method: SEND, nth: 2, fault: 'cut', isStuck: true },
  { step: 'a higher fee is sent', method: SEND, nth: 2, fault: 'lost', isStuck: true },
  {
    step: 'it is mined and not settled',
    method: 'eth_getTransactionReceipt',
    nth: 1,
    fault: 'cut',
  },
] as const;

async function start(world, database, env?) {
  const server = await spawnServer(world, database, env);
  onTestFinished(async () => void (await server.kill()));
  return server;
}

describe.each(DATABASES)('on %s', (kind) => {
  test('kill -9 at each step loses no accepted request, and pays for none twice', async () => {
    const { world, database } = await prepare(kind);
    const proxy = await startProxy(world.url);
    onTestFinished(proxy.stop);
    let server = await start(world, database, { RPC_URLS: proxy.url });
    const env = { RPC_URLS: proxy.url, PORT: server.port };
    const { sign, post, isPlaying, countSent, settled, balance } = playersOf(world, server.url);
    await world.client.setAutomine(false);

    for (const [index, crash] of CRASHES.entries()) {
      const { step, method, nth, fault, isAccepted = true, isStuck = false } = crash as never;
      const call = await sign();
      let seen = 0;
      let death = undefined as unknown;
      proxy.fault = (methods) => {
        if (!methods.includes(method) || ++seen !== nth) return undefined;
        death = server.kill();
        return fault;
      };
      await post(call).catch(() => undefined);
      const mine = async (gwei: number) => {
        await world.client.setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei(String(gwei)) });
        await world.client.mine({ blocks: 1 });
      };
      await until(async () => Boolean(death) || (await mine(isStuck ? 50 : 1), false));
      await death;
      await mine(1);

      server = await start(world, database, env);
      // Only a request that was never accepted has to be sent again.
      if (!isAccepted) await post(call);
      await until(async () => (await mine(1), isPlaying(call.from)));
      const { spentToday } = await settled();
      expect(await post(call), step).toMatchObject({ status: 202, state: 'done' });
      expect(await countSent(), step).toBe(index + 1);
      expect(BigInt(spentToday), step).toBe(parseEther('1000') - (await balance()));
    }
  });
});

test.runIf(POSTGRES_URL)(
  'two instances share a database and a key with no nonce clash',
  async () => {
    const { world, database } = await prepare('PostgreSQL');
    const servers = await Promise.all([start(world, database), start(world, database)]);
    const [one, two] = servers.map(({ url }) => playersOf(world, url));
    await world.mineEverySecond();
    const calls = await Promise.all(Array.from({ length: 90 }, () => one!.sign()));
    // A third go to one, a third to the other, and a third to both.
    const posts = calls.flatMap((call, index) =>
      [[one], [two], [one, two]][index % 3]!.map((server) => server!.post(call)),
    );
    expect((await Promise.all(posts)).map(({ status }) => status)).toEqual(Array(120).fill(202));
    // The other takes over whatever the first had under way.
    await servers[0]!.kill();
    const { spentToday } = await two!.settled();

    expect(await Promise.all(calls.map(({ from }) => two!.isPlaying(from)))).not.toContain(false);
    expect(await two!.countSent()).toBe(90);
    expect(BigInt(spentToday)).toBe(parseEther('1000') - (await two!.balance()));
  },
);

test('a wrong setting stops it at the start, by name, and no secret is printed', async () => {
  const { world, database } = await prepare('PGlite');
  const cases = [
    [{ SPONSOR_KEY: `${SPONSOR_KEY}0` }, 'SPONSOR_KEY must be a private key'],
    [{ DATABASE_URL: 'mysql://u:hunter2@127.0.0.1' }, 'DATABASE_URL must start with postgres://'],
    [{ BLOKZ_GAME_ADDRESS: world.addresses.USDC }, 'BLOKZ_GAME_ADDRESS is not a BlokzGame'],
    [{ PLAY_KEYS_ADDRESS: '' }, 'PLAY_KEYS_ADDRESS must be set'],
    [{ PORT: 'http' }, 'PORT must be a number'],
  ] as const;
  for (const [env, words] of cases) {
    const { exitCode, all } = await runServe(database.data, { ...settingsFor(world), ...env });
    expect([exitCode, all]).toEqual([2, expect.stringContaining(words)]);
    expect(all).not.toMatch(new RegExp(`hunter2|${SPONSOR_KEY.slice(2)}`));
  }
});

test('it reads .env, keeps a second process out of its folder, and stops on a signal', async () => {
  const { world, database } = await prepare('PGlite');
  writeFileSync(`${database.data}/.env`, 'SPONSOR_DAILY_CELO=7\n');
  const server = await start(world, database);
  const { sponsor } = await playersOf(world, server.url).ask('health');
  expect(sponsor.budget).toBe(String(parseEther('7')));
  await expect(spawnServer(world, database)).rejects.toThrow('Another server is using');

  const { exitCode, stdout } = await server.kill('SIGTERM');
  expect(exitCode).toBe(0);
  expect(stdout.split('\n').map((line) => JSON.parse(line).msg)).toEqual(['Listening']);
});

test('numbers are read as people write them, and refused if they are ambiguous', () => {
  const budget = (text) => readSettings({ SPONSOR_DAILY_CELO: text }).limits.budget;
  expect([' 2.5 ', '2,5', '2.50'].map(budget)).toEqual(Array(3).fill(parseEther('2.5')));
  expect(['1 000 000', '1_000_000', '1,000,000'].map(budget)).toEqual(
    Array(3).fill(parseEther('1000000')),
  );
  for (const text of ['1,000', '1.000']) expect(() => budget(text)).toThrow('thousands');
  for (const text of ['0', '-1', 'lots', '1e9']) expect(() => budget(text)).toThrow('above 0');
  expect(() => readSettings({ RATE_LIMIT: '1.5' })).toThrow('RATE_LIMIT must be a whole number');
  expect(() => readSettings({ TRUSTED_PROXIES: 'all' })).toThrow('TRUSTED_PROXIES must be');
});
