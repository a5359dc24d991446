import { playReplay } from '@blokaz/engine';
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
const { replayOf } = await import('../src/game/runs/run.ts');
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

describe('a ranked game', () => {
  const start = (mayClose?: bigint) =>
    createProvedDriver(page).start(page.wallet, { label: 'Start', moveLimit: 3000, mayClose });
  async function finish() {
    await start();
    await move();
    page.slot.apply(page.slot.get()!, 'end');
  }
  async function fate() {
    const driver = createProvedDriver(page);
    await driver.sync();
    return [driver.store.getState().fate?.is, page.slot.get()!.status];
  }

  test('one that is open on another device is closed only with the player’s say', async () => {
    const { gameId } = await sdk.startGame(world.blokaz, world.wallet(1), {
      seed: world.nextSeed(),
    });
    expect((await start()).result).toEqual({ wouldClose: gameId });
    expect(quirky.prompts).toEqual([]);
    await start(gameId);
    expect(page.slot.get()).toMatchObject({ status: 'playing', gameId: String(gameId + 1n) });
  });

  test('a score is submitted unasked only if it is a best, the contest is open, and a key can sign', async () => {
    await finish();
    const driver = createProvedDriver(page);
    const terms = { key: page.wallet, toBeat: 0, isClosed: false };
    const others = [{ key: undefined }, { toBeat: undefined }, { isClosed: true }, { toBeat: 500 }];
    expect(others.map((other) => driver.decide({ ...terms, ...other }))).toEqual([
      'ask',
      'ask',
      'ask',
      'skip',
    ]);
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
    await createProvedDriver(reload()).submit(page.wallet);
    expect(await fate()).toEqual(['recorded', 'recorded']);
  });

  test('a score whose answer was lost is not called unsubmitted', async () => {
    await finish();
    const run = page.slot.get()!;
    await sdk.submitScore(world.blokaz, world.wallet(1), {
      ...replayOf(run),
      gameId: 1n,
      seed: run.seed!,
      score: playReplay(replayOf(run)).score,
    });
    expect((await start()).result).toEqual({});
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
    await createProvedDriver(page).submit(page.wallet);
    lagThrice();
    expect(await fate()).toEqual(['recorded', 'recorded']);
  });

  test('a score that the chain drops can be submitted again, and a struck one says so', async () => {
    await finish();
    const id = await world.client.snapshot();
    await createProvedDriver(page).submit(page.wallet);
    await world.client.revert({ id });
    reload();
    expect(await fate()).toEqual(['open', 'finished']);
    await createProvedDriver(page).submit(page.wallet);
    await writeContract(world.wallet(0), {
      address: world.addresses.BlokzGame,
      abi: sdk.gameAbi,
      functionName: 'strikeEntry',
      args: [1n, 'A test'],
    });
    expect(await fate()).toEqual(['struck', 'recorded']);
  });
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
