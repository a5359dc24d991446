// The server among real services: a pooler with TLS, a node with Celo's limits, and what fails around it.
import * as sdk from '@blokaz/sdk';
import { execa } from 'execa';
import { getBlockNumber } from 'viem/actions';
import { expect, onTestFinished, test } from 'vitest';
import { POSTGRES_URL, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { startCeloNode } from '../../../packages/sdk/test/node.ts';
import { startProxy } from '../../../packages/sdk/test/proxy.ts';
import {
  fundSponsor,
  runServe,
  settingsFor,
  spawnServer,
} from '../../../packages/sdk/test/server.ts';
import { PGBOUNCER, startPooler } from './pooler.ts';
import { joinStage, playersOf, prepare, until } from './stage.ts';

const PUBLIC = {
  SITE_URL: 'https://play.example.com',
  SERVER_URL: 'https://api.example.com',
  FIRST_BLOCK: '1',
};
const hasPooler = Boolean(process.env.CI || (POSTGRES_URL && PGBOUNCER));

async function start(world, database, env) {
  const server = await spawnServer(world, database, env);
  onTestFinished(async () => void (await server.kill()));
  return { ...server, ...playersOf(world, server.url) };
}

async function startNode(world) {
  const node = await startCeloNode(world);
  onTestFinished(node.stop);
  return node;
}

/** Waits until health fails with this problem, and returns its text. With no key, it waits until all is well. */
const untilHealth = ({ ask }, key?: string) =>
  until(async () => {
    const { status, problems } = await ask('health');
    expect(status).toBe(problems.length > 0 ? 503 : 200);
    return key ? problems.find((problem) => problem.key === key)?.text : status === 200;
  });

const countGames = async ({ ask }) => (await ask('games')).items.length;

test.runIf(hasPooler)(
  'two instances start together behind PgBouncer over TLS, and share the sponsor',
  async () => {
    const { world, database } = await prepare('PostgreSQL');
    const { url, ca } = await startPooler(database.env.DATABASE_URL);
    for (const [query, words] of [
      ['', 'Add sslmode=verify-full'],
      ['?sslmode=require', 'sslrootcert=/path/to/ca.pem'],
    ]) {
      const { exitCode, all } = await runServe(database.data, {
        ...settingsFor(world),
        DATABASE_URL: url + query,
      });
      expect([exitCode, all]).toEqual([2, expect.stringContaining(words!)]);
      expect(all).not.toContain(new URL(url).password);
    }

    const env = { DATABASE_URL: `${url}?sslmode=verify-full&sslrootcert=${ca}` };
    const servers = await Promise.all([start(world, database, env), start(world, database, env)]);
    const calls = await Promise.all(Array.from({ length: 20 }, () => servers[0].sign()));
    const posts = await Promise.all(calls.map((call, index) => servers[index % 2]!.post(call)));
    expect(posts.map(({ status }) => status)).toEqual(Array(20).fill(202));
    await until(async () => (await countGames(servers[1])) === 20);
    expect(await servers[0].countSent()).toBe(20);
    await untilHealth(servers[0]);
    for (const server of servers) {
      const { exitCode, stdout } = await server.kill('SIGTERM');
      expect([exitCode, stdout.match(/.*"level":[45]0.*/g)]).toEqual([0, null]);
    }
    const locks = `select count(*) from pg_locks join pg_database on oid = database where locktype = 'advisory' and datname = current_database()`;
    expect((await execa('psql', ['-Atc', locks, database.env.DATABASE_URL])).stdout).toBe('0');
  },
);

test.runIf(hasPooler)(
  'health names a database that is read-only, hung or gone, and the server still stops',
  async () => {
    const { world, database } = await prepare('PostgreSQL');
    const { url, ca, signal } = await startPooler(database.env.DATABASE_URL);
    const env = { DATABASE_URL: `${url}?sslmode=verify-full&sslrootcert=${ca}` };
    const [server, other] = await Promise.all([
      start(world, database, env),
      start(world, database, env),
    ]);
    const name = new URL(url).pathname.slice(1);
    const setReadOnly = (value: string) =>
      execa('psql', [
        POSTGRES_URL!,
        '-c',
        `alter database ${name} set default_transaction_read_only = ${value}`,
        '-c',
        `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
      ]);
    await untilHealth(server);

    await setReadOnly('on');
    await until(async () => (await untilHealth(server, 'database-down')).includes('read-only'));
    expect(await server.post(await server.sign())).toMatchObject({
      status: 503,
      error: { code: 'server-down' },
    });
    await setReadOnly('off');
    await untilHealth(server);

    signal('SIGSTOP');
    expect(await untilHealth(server, 'database-down')).toContain('does not answer');
    expect((await server.kill('SIGTERM')).exitCode).toBe(0);
    signal('SIGKILL');
    expect(await other.ask('games')).toMatchObject({
      status: 503,
      error: { reason: 'server-down.database' },
    });
  },
);

test('health names an empty sponsor, a node that refuses logs and one that hangs', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const proxy = await startProxy(world.url);
  onTestFinished(proxy.stop);
  const stage = await joinStage(prepared, { RPC_URLS: proxy.url });
  await untilHealth(stage);

  await fundSponsor(world, '0');
  expect(await untilHealth(stage, 'sponsor-refuses')).toContain('A new guest would be told');
  await fundSponsor(world);
  proxy.fault = (methods) => methods.includes('eth_getLogs') && 503;
  await world.recordGame(1, 3);
  await until(async () =>
    (await untilHealth(stage, 'index-stalled')).includes('is stuck at block'),
  );
  proxy.fault = () => 'hang';
  await untilHealth(stage, 'chain-down');
  proxy.fault = () => undefined;
  await untilHealth(stage);
});

test('on a public network a frozen node fails health, unless there is a second to take over', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  await world.client.request({
    method: 'anvil_setChainId',
    params: [sdk.NETWORKS['celo-sepolia'].id],
  } as never);
  const [first, second] = [await startNode(world), await startNode(world)];
  await world.mineEverySecond();
  // Nothing here may reach the real services that a public network has by default.
  const env = {
    NETWORK: 'celo-sepolia',
    FARCASTER_HUB_URL: first.url,
    QUICK_AUTH_URL: first.url,
    BEACON_URLS: first.url,
  };
  const alone = await start(world, prepared.database, { ...env, ...PUBLIC, RPC_URLS: first.url });
  await untilHealth(alone);
  first.frozenAt = Number(await getBlockNumber(world.client, { cacheTime: 0 }));
  await untilHealth(alone, 'index-stalled');
  expect((await alone.ask('games')).isLive).toBe(false);
  await alone.kill();

  const backed = await start(world, prepared.database, {
    ...env,
    ...PUBLIC,
    RPC_URLS: `${first.url},${second.url}`,
  });
  await until(async () => Number((await backed.ask('games')).block) > first.frozenAt! + 10);
  await untilHealth(backed);
});

test('the index never takes dropped logs for none, and reads them from a second node', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const [pruned, archive] = [await startNode(world), await startNode(world)];
  const FIRST_BLOCK = String((await getBlockNumber(world.client, { cacheTime: 0 })) + 1n);
  await world.recordGame(1, 3);
  await world.client.mine({ blocks: 100 });
  pruned.keptBlocks = 60;

  const stuck = await joinStage(prepared, { RPC_URLS: pruned.url, FIRST_BLOCK });
  await until(async () =>
    (await untilHealth(stuck, 'index-stalled')).includes('Add an archive node'),
  );
  await stuck.server.stop();
  const backed = await start(world, prepared.database, {
    RPC_URLS: `${pruned.url},${archive.url}`,
    FIRST_BLOCK,
  });
  await untilHealth(backed);
  expect(await countGames(backed)).toBe(1);
});

test('on a public network the server lists every setting that it needs, before it opens anything', async () => {
  const { world, database } = await prepare('PGlite');
  const env = { ...settingsFor(world), NETWORK: 'celo', TRUSTED_PROXIES: '' };
  const { exitCode, all } = await runServe(database.data, env);
  expect([exitCode, all.match(/(?<=^ {2})[A-Z_]+/gm)]).toEqual([
    2,
    ['SITE_URL', 'FIRST_BLOCK', 'TRUSTED_PROXIES'],
  ]);
});
