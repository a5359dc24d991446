import { playReplay, saltedDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { getBalance, writeContract } from 'viem/actions';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { planTray } from '../../../packages/engine/test/bots.ts';
import { FAULTS, startProxy } from '../../../packages/sdk/test/proxy.ts';
import { QuirkyWallet } from '../../../packages/sdk/test/wallet.ts';
import { HOUR, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { openPage, storage, until, type Page } from './page.ts';

const { createLiveDriver } = await import('../src/features/tournaments/play/liveDriver.ts');
const { createProvedDriver } = await import('../src/features/proved/provedDriver.ts');
const { retireSpentKeys } = await import('../src/features/claims/spentKeys.ts');
const { grantPlayKey } = await import('../src/chain/keys/playKeys.ts');
const { findKeyWallet } = await import('../src/chain/wallets/keyWallet.ts');
const { canKeyLastFor, tournamentKeyPurpose } = await import('../src/chain/keys/purposes.ts');
const { replayOf, writeDeal } = await import('../src/game/runs/script.ts');
const { playKeys } = await import('../src/chain/wallets/savedPlayKeys.ts');

const DAY = 24 * HOUR;
let world: World;
let proxy: Awaited<ReturnType<typeof startProxy>>;
let quirky: QuirkyWallet;
let page: Page;
let snapshot: `0x${string}`;

const reload = () => (page?.die(), (page = openPage(world, quirky, { rpc: proxy.url })));

beforeAll(async () => {
  world = await startWorld();
  proxy = await startProxy(world.url);
  await world.client.mine({ blocks: 3 });
});
afterAll(() => (proxy.stop(), world.stop()));
beforeEach(async () => {
  storage.clear();
  snapshot = await world.client.snapshot();
  proxy.fault = () => undefined;
  quirky = new QuirkyWallet(world, world.accounts[1]!);
  reload();
});
afterEach(() => (page.die(), world.client.revert({ id: snapshot })));

/** Makes one move, once there is a piece to move. */
async function move() {
  const session = () => playReplay(replayOf(page.slot.get()!));
  await until(() => page.slot.get() && session().currentPieces.some(Boolean));
  page.slot.move(page.slot.get()!, planTray(session().grid, session().currentPieces)[0]!);
}

describe('a Replay attempt', () => {
  const tournamentId = 1n;
  const drive = (on = page) => createProvedDriver(on, tournamentId);
  const start = (mayClose?: bigint, attempt = mayClose ? 2 : 1) =>
    drive().start(page.wallet, { label: 'Start', moveLimit: 6, attempt, mayClose });
  beforeEach(async () => {
    await world.createTournament();
    await sdk.joinTournament(world.blokaz, world.wallet(1), { tournamentId });
    await world.client.mine({ blocks: 3 });
  });
  async function finish() {
    await start();
    await move();
    page.slot.apply(page.slot.get()!, 'end');
  }
  async function fate() {
    const driver = drive();
    await driver.sync();
    return [driver.store.getState().fate?.is, page.slot.get()!.status];
  }

  test('one that is open on another device is closed only with the player’s say', async () => {
    const { gameId } = await sdk.startTournamentGame(world.blokaz, world.wallet(1), {
      tournamentId,
      player: page.player,
      attempt: 1,
      seed: world.nextSeed(),
    });
    expect((await start()).result).toEqual({ wouldClose: gameId });
    expect(quirky.prompts).toEqual([]);
    await start(gameId);
    expect(page.slot.get()).toMatchObject({ status: 'playing', gameId: String(gameId + 1n) });
  });

  test('a score is submitted unasked only if the contest is open, and a key can sign', async () => {
    await finish();
    const driver = drive();
    const terms = { key: page.wallet, isClosed: false };
    for (const other of [{ key: undefined }, { isClosed: true }])
      driver.run({ ...terms, ...other })();
    expect(page.errands.store.getState()[`${page.player}:${driver.names.submit}`]).toBeUndefined();
    const stop = driver.run(terms);
    await until(() => page.slot.get()!.status === 'recorded');
    stop();
    // The start and the score.
    expect(quirky.prompts).toHaveLength(2);
  });

  test('a score survives a new start that is declined', async () => {
    await finish();
    quirky.answer = 'refuse';
    expect((await start(1n)).error!.code).toBe('rejected');
    quirky.answer = 'confirm';
    await drive(reload()).submit(page.wallet);
    expect(await fate()).toEqual(['recorded', 'recorded']);
  });

  test('a score whose answer was lost is not called unsubmitted', async () => {
    await finish();
    const run = page.slot.get()!;
    await sdk.submitScore(world.blokaz, world.wallet(1), {
      ...replayOf(run),
      tournamentId,
      gameId: 1n,
      seed: run.seed!,
      score: playReplay(replayOf(run)).score,
    });
    expect((await start(undefined, 2)).result).toEqual({});
    expect(page.slot.get()!.gameId).toBe('2');
  });

  test('a stale answer neither drops a start nor takes back a score', async () => {
    const lagThrice = () => {
      const from = reload() && proxy.requests.length;
      proxy.fault = () => proxy.requests.length - from <= 3 && 'lag';
    };
    await finish();
    lagThrice();
    expect(await fate()).toEqual(['open', 'finished']);
    await world.client.mine({ blocks: 3 });
    await drive().submit(page.wallet);
    lagThrice();
    expect(await fate()).toEqual(['recorded', 'recorded']);
  });

  test('a score that the chain drops can be submitted again', async () => {
    await finish();
    const id = await world.client.snapshot();
    await drive().submit(page.wallet);
    await world.client.revert({ id });
    reload();
    expect(await fate()).toEqual(['open', 'finished']);
    await drive().submit(page.wallet);
    expect(await fate()).toEqual(['recorded', 'recorded']);
  });
});

test('a ranked game that `startGame` began is finished and submitted, and a struck one says so', async () => {
  const waiting = page.slot.commit({ moveLimit: 3000 });
  const { gameId, salt } = await sdk.startGame(page.blokaz, page.wallet, { seed: waiting.seed! });
  const deal = writeDeal(saltedDealSeed(waiting.seed!, salt));
  page.slot.apply(waiting, 'start', { gameId: String(gameId), deal });
  await move();
  page.slot.apply(page.slot.get()!, 'end');

  const driver = createProvedDriver(reload());
  await driver.submit(page.wallet);
  expect(page.slot.get()!.status).toBe('recorded');
  await writeContract(world.wallet(0), {
    address: world.addresses.BlokzGame,
    abi: sdk.gameAbi,
    functionName: 'strikeEntry',
    args: [gameId, 'A test'],
  });
  await driver.sync();
  expect(driver.store.getState().fate!.is).toBe('struck');
});

/** Joins a Live tournament with a play key. */
async function enter(terms = {}) {
  const id = await world.createTournament({ format: 'live', moveLimit: 12, ...terms });
  const purpose = tournamentKeyPurpose(
    page.blokaz,
    (await sdk.getTournament(world.blokaz, id))!,
    page.player,
    2,
  );
  const playKey = await grantPlayKey(page.blokaz, purpose, 10n ** 17n);
  await sdk.joinTournament(page.blokaz, page.wallet, { tournamentId: id, playKey });
  return { id, purpose, key: playKey.key };
}

describe('a Live game', () => {
  async function drive(id: bigint, key: `0x${string}`) {
    const driver = createLiveDriver(page, { id, moveLimit: 12 });
    const wallet = (await findKeyWallet(page.blokaz, key))!;
    driver.play(wallet);
    return Object.assign(driver, { begin: () => driver.start(wallet, 1, 'Start') });
  }

  test('is played to its end through every fault, and a reload in each turn', async () => {
    const { id, key } = await enter();
    await (await drive(id, key)).begin();
    proxy.fault = () =>
      proxy.requests.length % 3 === 0 && FAULTS[(proxy.requests.length / 3) % FAULTS.length];
    for (let made = 1; made <= 12; made++) {
      await move();
      if (made % 4 > 0) continue;
      reload();
      await drive(id, key);
    }
    const { score } = playReplay(replayOf(page.slot.get()!));
    page.slot.apply(page.slot.get()!, 'end');
    await until(() => page.slot.get()!.status === 'recorded');
    expect(await sdk.getGame(world.blokaz, 1n)).toMatchObject({
      score,
      moveCount: 12,
      status: 'submitted',
    });
    // The start and four turns: none was sent twice, or sent to fail.
    expect(
      Number(
        await world.client.request({
          method: 'eth_getTransactionCount',
          params: [key, 'latest'],
        } as never),
      ),
    ).toBe(5);
  });

  test('ends with what it had banked when its time runs out', async () => {
    const { id, key } = await enter();
    await (await drive(id, key)).begin();
    for (let made = 0; made < 4; made++) await move();
    page.die();
    await world.wait(3 * HOUR);

    reload();
    const driver = await drive(id, key);
    await until(() => driver.store.getState().lost);
    expect([
      driver.store.getState().lost!.how,
      page.slot.get()!.status,
      page.slot.get()!.moves.length / 3,
    ]).toEqual(['expired', 'recorded', 3]);
  });
});

describe('a play key', () => {
  const isFunded = async (address) => (await getBalance(world.client, { address })) > 10n ** 14n;
  const retire = () => retireSpentKeys(page.blokaz, page.errands);

  test('that was revoked, even from another device, is emptied and never comes back', async () => {
    const { purpose, key } = await enter();
    expect((await grantPlayKey(page.blokaz, purpose)).key).toBe(key);
    await sdk.revokePlayKey(world.blokaz, world.wallet(1), { key });
    expect((await grantPlayKey(page.blokaz, purpose)).key).not.toBe(key);
    await retire();
    expect(await isFunded(key)).toBe(false);
  });

  test('is emptied once its tournament is cancelled, and forgotten after it expires', async () => {
    const now = await sdk.getChainTime(world.blokaz);
    const { id, key } = await enter({ startTime: now + HOUR / 2 });
    await retire();
    expect(await isFunded(key)).toBe(true);
    await sdk.cancelTournament(world.blokaz, world.wallet(0), { tournamentId: id });
    await retire();
    expect([await isFunded(key), playKeys.get().keys.length]).toEqual([false, 1]);
    await world.wait(2 * DAY);
    await retire();
    expect(playKeys.get().keys).toEqual([]);
  });

  test('is not offered for a tournament that it would not live to see', () => {
    const startingIn = (days: number) =>
      ({ terms: { startTime: days * DAY, endTime: (days + 7) * DAY } }) as never;
    expect([0, 29, 31, 60].map((days) => canKeyLastFor(startingIn(days), 0))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
