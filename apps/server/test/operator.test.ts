// Solvency, alerts, metrics and statistics. Each alert is tested by causing it.
import * as sdk from '@blokaz/sdk';
import { sql } from 'drizzle-orm';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { createClient, http as toNode } from 'viem';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DATABASES, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { lockUp, playOut, seize } from '../../../packages/sdk/test/operator.ts';
import { fundSponsor } from '../../../packages/sdk/test/server.ts';
import { HOUR, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { checkDeployment } from '../src/index.ts';
import { joinStage, prepare, until, untilLevel, USDC } from './stage.ts';

const DAY = 24 * HOUR;
/** For how long the server shares one reading. */
const SHARED_MS = 510;

async function start(kind: string, setUp?: (world: World) => Promise<unknown>) {
  const prepared = await prepare(kind);
  const { world } = prepared;
  await setUp?.(world);
  const hook = { status: 200, told: [] as { alert: string; isResolved: boolean; text: string }[] };
  const http = createServer(async (request, response) => {
    const body = await json(request);
    if (hook.status === 200) hook.told.push(body as never);
    response.writeHead(hook.status).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => http.close().closeAllConnections());
  await once(http, 'listening');
  const ALERT_WEBHOOK_URL = `http://127.0.0.1:${(http.address() as AddressInfo).port}/secret`;
  const stage = await joinStage(prepared, { ALERT_WEBHOOK_URL });
  async function catchUp() {
    await untilLevel(world, stage.server.index);
    await setTimeout(SHARED_MS);
  }
  /** The chore may have told some already, so they are sorted. */
  async function hear() {
    await stage.server.checkAlerts();
    const lines = hook.told
      .splice(0)
      .map(({ alert, isResolved, text }) => `${isResolved ? '-' : '+'}${alert} ${text}`);
    return lines.sort();
  }
  const change = (asked: sdk.Change) =>
    sdk.administer(world.blokaz, world.wallet(0), { change: asked });
  return { ...stage, hook, catchUp, hear, change };
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.each(DATABASES)('on %s', (kind) => {
  test('the books are exact through every way in and out, by the index and by the logs alone', async () => {
    const { world, blokaz, ask, catchUp, change, hide, url } = await start(kind);
    const { wallet, addresses } = world;
    const token = addresses.USDC;
    async function expectExact() {
      await catchUp();
      for (const reader of [blokaz, world.blokaz]) {
        const { ledgers, problems, isSolvent } = await checkDeployment(reader, 1n);
        expect([problems, isSolvent]).toEqual([[], true]);
        for (const { held, owedToPlayers, revenue, weeklyPool } of ledgers.flatMap(
          ({ tokens }) => tokens,
        ))
          expect(held - revenue - weeklyPool).toBe(owedToPlayers);
      }
    }
    const settled = (id) =>
      until(async () => (await ask(`tournaments/${id}`)).status === 'settled');

    await settled(await playOut(world));
    await settled(await playOut(world, { maxPlayers: 200 }));
    await expectExact();
    const startTime = (await sdk.getChainTime(blokaz)) + DAY;
    const tournamentId = await world.createTournament({
      startTime,
      joinDeadline: startTime,
      endTime: startTime + HOUR,
    });
    for (const player of [1, 2, 3])
      await sdk.joinTournament(blokaz, wallet(player), { tournamentId });
    await sdk.leaveTournament(blokaz, wallet(3), { tournamentId });
    await sdk.sponsorTournament(blokaz, wallet(4), { tournamentId, amount: 7n });
    await change({ name: 'sponsorFromWeeklyPool', tournamentId, amount: USDC });
    const stakes = { token, stake: 3n * USDC, moveSeconds: HOUR };
    const { duelId } = await sdk.createDuel(blokaz, wallet(1), { ...hide(1n), ...stakes });
    await sdk.joinDuel(blokaz, wallet(2), { ...hide(2n), duelId });
    await sdk.createDuel(blokaz, wallet(3), { ...hide(3n), ...stakes });
    await expectExact();

    await sdk.cancelTournament(blokaz, wallet(0), { tournamentId });
    await sdk.cancelDuel(blokaz, wallet(1), { duelId });
    await sdk.claim(blokaz, wallet(2), { ledger: 'BlokzGame', token });
    await change({ name: 'withdrawRevenue', ledger: 'BlokzGame', token, to: world.accounts[4]! });
    // Far enough for the server to put what it has counted behind it.
    await world.client.mine({ blocks: 300 });
    await expectExact();
    const metrics = await (await fetch(`${url}/api/v1/metrics`)).text();
    expect(metrics).toContain('blokaz_held_tokens{ledger="BlokzDuel",token="USDC"} 9\n');
    expect(metrics).toContain('blokaz_surplus_tokens{ledger="BlokzGame",token="USDC"} 0\n');
    expect(metrics).toMatch(/^process_resident_memory_bytes \d+$/m);

    await world.recordGame(1, 3);
    await world.wait(DAY);
    await world.recordGame(1, 3);
    await catchUp();
    const { days } = await ask('stats');
    const sum = (figure) => days.reduce((total, day) => total + day[figure], 0);
    expect([days.length, ...['games', 'newcomers', 'revenue', 'backInAWeek'].map(sum)]).toEqual([
      30, 6, 2, 2, 0,
    ]);
    expect([sum('backNextDay') > 0, sum('spent') > 0, days.at(-1).players]).toEqual([
      true,
      true,
      1,
    ]);
  });
});

test('a low sponsor, a short ledger, a stalled index and a dead chain are each told once, and again when over', async () => {
  const { world, server, hook, catchUp, hear, ask } = await start(USUAL_DATABASE);
  await sdk.joinTournament(world.blokaz, world.wallet(1), {
    tournamentId: await world.createTournament(),
  });
  await catchUp();
  expect(await hear()).toEqual([]);

  hook.status = 500;
  await fundSponsor(world, '150');
  await catchUp();
  await expect(hear()).rejects.toThrow('status 500');
  hook.status = 200;
  expect([await hear(), await hear()]).toEqual([like(/^\+sponsor-low .* has 150.00 CELO/), []]);

  await fundSponsor(world);
  await seize(world, 'BlokzGame', 1n);
  await catchUp();
  expect(await hear()).toEqual(
    like(/^\+ledger-short .*BlokzGame holds 0.000001 USDC less/, /^-sponsor-low/),
  );
  expect((await ask('status')).isSolvent).toBe(false);

  await server.db.execute(sql`alter table blocks add constraint stuck check (false) not valid`);
  await world.client.mine({ blocks: 30 });
  await setTimeout(SHARED_MS);
  expect(await hear()).toEqual(like(/^\+index-stalled .* 30 blocks behind/));
  expect((await ask('status')).isSolvent).toBeNull();
  await server.db.execute(sql`alter table blocks drop constraint stuck`);
  await catchUp();
  expect(await hear()).toEqual(like(/^-index-stalled/));

  await world.stop();
  await setTimeout(SHARED_MS);
  expect(await hear()).toEqual(like(/^\+chain-down/));
});

test('a public node that makes no more blocks is a problem, though the index is level with it', async () => {
  const world = await startWorld();
  onTestFinished(world.stop);
  await world.client.request({
    method: 'anvil_setChainId',
    params: [sdk.NETWORKS.celo.id],
  } as never);
  const client = createClient({ chain: sdk.NETWORKS.celo, transport: toNode(world.url) });
  const check = async () =>
    (await checkDeployment({ client, addresses: world.addresses }, 1n)).problems;
  expect(await check()).toEqual([]);
  vi.setSystemTime(Date.now() + 200_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await check()).toMatchObject([{ key: 'chain-stalled' }]);
});

test('a queued change is listed through its stages, and new roles and code are told', async () => {
  const { world, blokaz, catchUp, hear, change, ask } = await start(USUAL_DATABASE, lockUp);
  const [{ implementation }] = (await checkDeployment(world.blokaz, 1n)).ledgers;
  const changes: sdk.Change[] = [
    { name: 'upgrade', ledger: 'BlokzDuel', implementation },
    { name: 'setGuardian', ledger: 'BlokzGame', to: world.accounts[3]! },
    { name: 'unpause', ledger: 'BlokzGame' },
  ];
  const proposals = changes.map((asked) => ({ change: asked, salt: world.nextSeed() }));
  async function readStages() {
    await catchUp();
    return (await ask('proposals')).items.map(({ stage }) => stage);
  }
  await change({ name: 'pause', ledger: 'BlokzGame' });
  for (const proposal of proposals) await sdk.scheduleProposal(blokaz, world.wallet(0), proposal);
  await sdk.cancelProposal(blokaz, world.wallet(0), proposals[2]!);
  expect(await readStages()).toEqual(['queued', 'queued', 'cancelled']);
  expect((await ask('proposals')).items[0]).toMatchObject({
    salt: proposals[1]!.salt,
    calls: [sdk.encodeChange(blokaz, changes[1]!)],
  });
  expect(await hear()).toEqual(like(/^\+paused/, /^\+queued/, /^\+queued/, /^\+queued/));

  await world.wait(HOUR);
  expect(await readStages()).toEqual(['ready', 'ready', 'cancelled']);
  for (const proposal of proposals.slice(0, 2))
    await sdk.executeProposal(blokaz, world.wallet(1), proposal);
  expect(await readStages()).toEqual(['cancelled', 'done', 'done']);
  expect(await hear()).toEqual(
    like(
      RegExp(`^\\+role-changed .*${world.accounts[3]}`),
      RegExp(`^\\+upgraded .*BlokzDuel .*${implementation}`),
    ),
  );
});
