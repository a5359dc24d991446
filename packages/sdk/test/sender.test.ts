import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import { setTimeout } from 'node:timers/promises';
import { createClient, custom, erc20Abi, http, parseEther, parseGwei, toHex } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import {
  getBalance,
  getTransaction,
  getTransactionCount,
  sendTransaction,
  writeContract,
  writeContractSync,
} from 'viem/actions';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import * as sdk from '../src/index.ts';
import { judge } from '../src/send/verdict.ts';
import { startProxy } from './proxy.ts';
import { QuirkyWallet } from './wallet.ts';
import { startWorld, type World } from './world.ts';

const USDC = 1_000_000n;
const chain = { ...sdk.NETWORKS.local, blockTime: 30 };
const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });

let world: World;
let proxy: Awaited<ReturnType<typeof startProxy>>;
let blokaz: sdk.Blokaz & { outbox: Map<string, sdk.Order> };
let quirky: QuirkyWallet;
let wallet: sdk.Wallet;
let tournamentId: bigint;
let stages: string[];
/** Follows for as long as it takes, and notes each new stage. */
let options: sdk.SendOptions;
let undo: () => Promise<void>;

beforeAll(async () => {
  world = await startWorld();
  proxy = await startProxy(world.url);
  tournamentId = await world.createTournament();
  await world.client.mine({ blocks: 3 });
});
afterAll(() => (proxy.stop(), world.stop()));

beforeEach(async () => {
  // A plain transport, as a program written against the first release has.
  const transport = http(proxy.url, { retryCount: 0 });
  blokaz = {
    client: createClient({ chain, transport, pollingInterval: 10 }),
    addresses: world.addresses,
    outbox: new Map(),
  };
  quirky = new QuirkyWallet(world, world.accounts[1]!);
  wallet = createClient({
    chain,
    account: quirky.address,
    transport: custom(quirky, { retryCount: 0 }),
  });
  proxy.fault = () => undefined;
  const id = await world.client.snapshot();
  const stop = new AbortController();
  const seen = [] as string[];
  stages = seen;
  options = {
    signal: stop.signal,
    onProgress({ stage, part, isSlow }) {
      if (isSlow) seen.push('slow');
      const text = part && part[1] > 1 ? `${stage} ${part.join('/')}` : stage;
      if (seen.at(-1) !== text) seen.push(text);
    },
  };
  undo = async () => {
    stop.abort();
    await world.client.request({ method: 'anvil_dropAllTransactions' } as never);
    await world.client.revert({ id });
    await world.client.setAutomine(true);
  };
});
afterEach(() => undo());

const spent = async () => Number(1000n * USDC - (await world.usdcOf(quirky.address))) / 1e6;
const sponsor = (more = options) =>
  sdk.sponsorTournament(blokaz, wallet, { tournamentId, amount: 20n * USDC, ...more });
const approve = (amount: bigint) =>
  writeContract(world.wallet(1), {
    address: world.addresses.USDC,
    abi: erc20Abi,
    functionName: 'approve',
    args: [world.addresses.BlokzGame, amount],
  });

describe('a wallet', () => {
  test('a payment that landed unseen is not made again, and the next one is', async () => {
    await approve(100n * USDC);
    proxy.fault = () => quirky.prompts.length > 0 && 'cut';
    await expect(sponsor({})).rejects.toMatchObject({ code: 'timeout' });
    proxy.fault = () => undefined;
    await sponsor();
    expect([await spent(), quirky.prompts.length]).toEqual([20, 1]);
    await sponsor();
    expect(await spent()).toBe(40);
  });

  test('two presses with no gap create one tournament', async () => {
    const { terms } = (await sdk.getTournament(blokaz, tournamentId))!;
    const create = () =>
      sdk.createTournament(blokaz, wallet, { terms: { ...terms, startTime: 0 }, ...options });
    const [first, second] = await Promise.all([create(), create()]);
    expect([first.tournamentId, second.tournamentId, quirky.prompts.length]).toEqual([2n, 2n, 1]);
  });

  test.each(['vanish', 'err'] as const)(
    'what it sends is seen on the chain, though its answer is: %s',
    async (answer) => {
      quirky.answer = answer;
      await sponsor();
      expect([await spent(), blokaz.outbox.size]).toEqual([20, 0]);
    },
  );

  test('a late answer from before it sent and erred is no sign that it sent nothing', async () => {
    await approve(100n * USDC);
    quirky.answer = 'hold';
    const node = blokaz.client;
    let looks = 0;
    async function request(call) {
      const answer = await node.request(call);
      const isLook = call.method === 'eth_getTransactionCount' && call.params[1] === 'pending';
      if (isLook && ++looks === 6) {
        await setTimeout(10 * chain.blockTime);
        quirky.release('err');
        await until(async () => (await spent()) === 20);
        await setTimeout(10 * chain.blockTime);
      }
      return answer;
    }
    blokaz.client = createClient({ chain, transport: custom({ request }), pollingInterval: 10 });
    await sponsor();
    expect([await spent(), blokaz.outbox.size]).toEqual([20, 0]);
  });

  test('the stages of two prompts say which is open', async () => {
    await sdk.joinTournament(blokaz, wallet, { tournamentId, ...options });
    expect(stages.filter((stage) => stage.includes('/'))).toEqual([
      'asking 1/2',
      'sent 1/2',
      'asking 2/2',
      'sent 2/2',
    ]);
    expect(stages[stages.indexOf('asking 2/2') - 1]).toBe('preparing');
  });

  test.each([
    ['cancelled', () => ({ to: quirky.address, data: '0x' })],
    ['sped up', (pending) => ({ to: pending.to, data: pending.input })],
  ])('a transaction that is %s in the wallet ends as that', async (what, replacement) => {
    await world.client.setAutomine(false);
    const hashes: `0x${string}`[] = [];
    const starting = sdk.startGame(blokaz, wallet, {
      seed: world.nextSeed(),
      ...options,
      onSent: (hash) => hashes.push(hash),
    });
    const ending = starting.then(
      ({ gameId }) => gameId,
      ({ code }) => code,
    );
    const pending = await getTransaction(world.client, { hash: await until(() => hashes[0]) });
    await until(() => stages.includes('slow'));
    await sendTransaction(world.wallet(1), {
      ...replacement(pending),
      nonce: pending.nonce,
      gas: 400_000n,
      maxFeePerGas: parseGwei('90'),
      maxPriorityFeePerGas: parseGwei('50'),
    } as never);
    await world.client.mine({ blocks: 1 });
    expect(await ending).toBe(what === 'cancelled' ? 'cancelled' : 1n);
    expect(blokaz.outbox.size).toBe(0);
  });

  test('a prompt that is confirmed late, after a second was declined, is still seen', async () => {
    await approve(20n * USDC);
    quirky.answer = 'hold';
    const firstPage = new AbortController();
    sponsor({ ...options, signal: firstPage.signal }).catch(() => undefined);
    await until(() => stages.includes('unsure'));
    firstPage.abort();

    quirky.answer = 'refuse';
    const saved = () => [...blokaz.outbox.values()][0]!;
    await expect(sdk.resumeOrder(blokaz, saved(), { ...options, wallet })).rejects.toMatchObject({
      code: 'rejected',
    });
    const following = sdk.resumeOrder(blokaz, saved(), options);
    quirky.release();
    await following;
    expect([await spent(), blokaz.outbox.size]).toEqual([20, 0]);
  });

  test('after a reload between the approval and the payment, nothing is asked unprompted', async () => {
    const page = new AbortController();
    await expect(sponsor({ signal: page.signal, onSent: () => page.abort() })).rejects.toThrow();
    await expect(
      sdk.resumeOrder(blokaz, [...blokaz.outbox.values()][0]!, options),
    ).rejects.toMatchObject({
      code: 'stopped',
      message: expect.stringContaining('nothing was paid'),
    });
    expect([await spent(), quirky.prompts.length, blokaz.outbox.size]).toEqual([0, 1, 0]);
  });

  test('a slow batch that the wallet calls failed is not asked for again, and pays once', async () => {
    let calls;
    const request = ({ method, params }) => {
      if (method === 'wallet_sendCalls')
        return Promise.resolve(((calls = params[0].calls), { id: '0x01' }));
      if (method === 'wallet_getCallsStatus')
        return Promise.resolve({ version: '2.0.0', atomic: false, status: 500 });
      return quirky.request({ method, params });
    };
    wallet = createClient({ chain, account: quirky.address, transport: custom({ request }) });
    let told;
    const sponsoring = sponsor({ ...options, onProgress: (progress) => (told = progress) });
    await until(() => told?.stage === 'unsure');
    expect(told.batchEnding).toBe('failure');
    for (const { to, data } of calls) await sendTransaction(world.wallet(1), { to, data });
    await sponsoring;
    expect([await spent(), quirky.prompts]).toEqual([20, []]);
  });

  /** From now on the wallet reports this error for `method`. `land` sends what it was asked, much later. */
  function errAt(method: string, error: object, afterMs = 0) {
    let calls;
    async function request(call) {
      if (call.method !== method) return quirky.request(call);
      calls = call.params[0].calls ?? call.params;
      if (afterMs) await setTimeout(afterMs);
      throw error;
    }
    const transport = custom({ request }, { retryCount: 0 });
    wallet = createClient({ chain, account: quirky.address, transport });
    return async () => {
      for (const { to, data } of calls) await sendTransaction(world.wallet(1), { to, data });
    };
  }
  const join = () => sdk.joinTournament(blokaz, wallet, { tournamentId, ...options });

  test.each([
    ['sponsorship', 'eth_sendTransaction', -32_002, 'request timed out'],
    ['sponsorship', 'wallet_sendCalls', -32_002, 'Resource unavailable'],
    ['sponsorship', 'wallet_sendCalls', -32_001, 'Receipt not found'],
    ['sponsorship', 'wallet_sendCalls', -32_603, 'Internal error'],
    ['join', 'eth_sendTransaction', -32_603, 'Internal error'],
    ['join', 'wallet_sendCalls', -32_603, 'Internal error'],
  ])(
    'a %s that lands long after %s erred with %i is still followed, and paid once',
    async (what, method, code, message) => {
      if (method === 'eth_sendTransaction') await approve(100n * USDC);
      const land = errAt(method, { code, message }, 1000);
      await expect(what === 'join' ? join() : sponsor()).rejects.toBeInstanceOf(sdk.BlokazError);
      const following = sdk.resumeOrder(blokaz, [...blokaz.outbox.values()][0]!, options);
      await land();
      await following;
      expect([await spent(), quirky.prompts, blokaz.outbox.size]).toEqual([
        what === 'join' ? 10 : 20,
        [],
        0,
      ]);
    },
  );

  test('a sponsorship that is repeated after its batch erred waits for that batch', async () => {
    const land = errAt('wallet_sendCalls', { code: -32_603, message: 'Internal error' }, 1000);
    await expect(sponsor()).rejects.toMatchObject({ code: 'unknown' });
    stages.length = 0;
    const again = sponsor();
    await Promise.race([again, until(() => stages.includes('unsure'))]);
    await land();
    await again;
    expect([await spent(), quirky.prompts]).toEqual([20, []]);
  });

  test('a join that erred is still followed after a second try is declined', async () => {
    const land = errAt('wallet_sendCalls', { code: -32_603, message: 'Internal error' }, 1000);
    await expect(join()).rejects.toMatchObject({ code: 'unknown' });
    quirky.answer = 'refuse';
    await expect(join()).rejects.toMatchObject({ code: 'rejected' });
    const following = sdk.resumeOrder(blokaz, [...blokaz.outbox.values()][0]!, options);
    await land();
    await following;
    expect([await spent(), blokaz.outbox.size]).toEqual([10, 0]);
  });

  test('a join that has paid is over, though its key’s step errs', async () => {
    const { address: key } = world.guest().account;
    const scope = sdk.playKeyScope(world.addresses.BlokzGame, tournamentId);
    const playKey = { key, scope, expiry: (await sdk.getChainTime(blokaz)) + 3600, value: 1n };
    const request = (call) =>
      quirky.prompts.length === 2 && call.method === 'eth_sendTransaction'
        ? Promise.reject({ code: -32_603, message: 'Internal error' })
        : quirky.request(call);
    wallet = createClient({ chain, account: quirky.address, transport: custom({ request }) });
    await expect(
      sdk.joinTournament(blokaz, wallet, { tournamentId, playKey, ...options }),
    ).rejects.toMatchObject({ code: 'unknown' });
    expect([await spent(), blokaz.outbox.size]).toEqual([10, 0]);
  });

  test('one that errs on every confirmed batch is asked step by step at the second try', async () => {
    errAt('wallet_sendCalls', { code: -32_603, message: 'Internal error' }, 1000);
    await expect(join()).rejects.toMatchObject({ code: 'unknown' });
    await join();
    expect([await spent(), quirky.prompts.length]).toEqual([10, 2]);
  });

  test.each([
    [-32_601, 'method [wallet_sendCalls] has no handler', 1000],
    [-32_603, 'Method not found', 1000],
    [-32_603, 'Missing or invalid', 0],
  ])(
    'one that turns a batch down with %i, "%s", is asked step by step',
    async (code, message, ms) => {
      errAt('wallet_sendCalls', { code, message }, ms);
      await sponsor();
      expect([await spent(), quirky.prompts.length]).toEqual([20, 2]);
    },
  );

  test.each(['CELO', 'fuel'])('a stranger’s wei is not taken for a top-up of %s', async (kind) => {
    await join();
    const { address: key } = world.guest().account;
    const scope = sdk.playKeyScope(world.addresses.BlokzGame, tournamentId);
    const expiry = (await sdk.getChainTime(blokaz)) + 3600;
    await sdk.authorizePlayKey(blokaz, wallet, { key, scope, expiry, value: 0n });
    const need = sdk.tournamentFuelNeedOf((await sdk.getTournament(blokaz, tournamentId))!);
    const fuel = await sdk.quoteFuel(blokaz, need);
    quirky.answer = 'hold';
    const topping =
      kind === 'CELO'
        ? sdk.authorizePlayKey(blokaz, wallet, {
            key,
            scope,
            expiry,
            value: fuel.leastFuel,
            ...options,
          })
        : sdk.fuelPlayKey(blokaz, wallet, {
            tournamentId,
            playKey: { key, expiry, fuel },
            ...options,
          });
    await until(() => quirky.prompts.length === 4);
    await sendTransaction(world.wallet(2), { to: key, value: 1n });
    stages.length = 0;
    // It is still being waited for, some polls later.
    for (let polls = 0; polls < 3; polls++) {
      await Promise.race([topping, until(() => stages.splice(0).join().includes('unsure'))]);
      expect(blokaz.outbox.size).toBe(1);
    }
    quirky.answer = 'confirm';
    quirky.release();
    await topping;
    expect(await getBalance(world.client, { address: key })).toBeGreaterThan(fuel.leastFuel);
  });

  test('a tab that only watches leaves the next step of another tab alone', async () => {
    quirky.answer = 'hold';
    const sponsoring = sponsor();
    await until(() => quirky.prompts.length === 1);
    const [first] = blokaz.outbox.values();
    quirky.release();
    await until(() => quirky.prompts.length === 2);
    const { outbox } = blokaz;
    const shared = {
      get: (topic) => outbox.get(topic),
      set: (topic, order) => outbox.set(topic, order),
      delete: (topic) => outbox.delete(topic),
    };
    let stage;
    const watching = sdk.resumeOrder({ ...blokaz, outbox: shared }, first, {
      signal: options.signal,
      onProgress: (progress) => ({ stage } = progress),
    });
    await until(() => stage === 'unsure');
    expect(outbox.size).toBe(1);
    quirky.release();
    await Promise.all([sponsoring, watching]);
    expect([await spent(), outbox.size]).toEqual([20, 0]);
  });

  test('a claim that timed out does not swallow the next', async () => {
    const purse = { ledger: 'BlokzDuel', token: world.addresses.USDC } as const;
    async function beOwed() {
      const terms = {
        ...purse,
        fleet: randomFleet(new DeterministicRNG(1n)),
        stake: USDC,
        moveSeconds: 60,
      };
      const { duelId } = await sdk.createDuel(world.blokaz, world.wallet(1), {
        ...terms,
        secret: world.nextSeed(),
      });
      await sdk.cancelDuel(world.blokaz, world.wallet(1), { duelId });
    }
    await beOwed();
    proxy.fault = () => quirky.prompts.length > 0 && 'cut';
    await expect(sdk.claim(blokaz, wallet, purse)).rejects.toMatchObject({ code: 'timeout' });
    proxy.fault = () => undefined;
    await beOwed();
    await sdk.claim(blokaz, wallet, { ...purse, ...options });
    expect(await spent()).toBe(0);
  });

  test('a node that has not seen the approval yet does not fail the join', async () => {
    let late = 0;
    proxy.fault = ([method]) =>
      quirky.prompts.length === 1 && method === 'eth_estimateGas' && late++ < 5 && 'lag';
    await sdk.joinTournament(blokaz, wallet, { tournamentId, ...options });
    expect([await spent(), late > 5]).toEqual([10, true]);
  });

  test('a shot is not refused because the pending block is past its deadline', async () => {
    const hidden = { fleet: randomFleet(new DeterministicRNG(1n)), secret: world.nextSeed() };
    const { duelId } = await sdk.createDuel(blokaz, wallet, {
      ...hidden,
      token: world.addresses.USDC,
      stake: 0n,
      moveSeconds: 60,
    });
    await sdk.joinDuel(world.blokaz, world.wallet(2), {
      ...hidden,
      secret: world.nextSeed(),
      duelId,
    });
    const duel = (await sdk.getDuel(blokaz, duelId))!;
    await world.client.setNextBlockTimestamp({ timestamp: BigInt(duel.deadline + 5) });
    quirky.answer = 'hold';
    const firing = sdk.fireShot(blokaz, wallet, { ...hidden, duel, cell: 7, ...options });
    await Promise.race([firing, until(() => quirky.prompts.length === 2)]);
    await world.client.setNextBlockTimestamp({ timestamp: BigInt(duel.deadline - 5) });
    quirky.release();
    await firing;
    expect((await sdk.getDuel(blokaz, duelId))!.sides[0].shots).toEqual([7]);
  });

  test('there is gas enough to pay the fee in USDC', async () => {
    const { hash } = await sdk.sponsorTournament(blokaz, wallet, {
      tournamentId,
      amount: 1n,
      ...options,
    });
    const receipt = await world.client.request({
      method: 'eth_getTransactionReceipt',
      params: [hash],
    } as never);
    const { gas } = await getTransaction(world.client, { hash: hash! });
    expect(gas - BigInt(receipt['gasUsed'])).toBeGreaterThan(128_000n);
  });

  test('with no CELO, a payment must leave some stablecoin for the fee', async () => {
    const { USDm } = world.addresses;
    await writeContractSync(world.wallet(1), {
      address: USDm,
      abi: erc20Abi,
      functionName: 'transfer',
      args: [world.accounts[2]!, parseEther('1000')],
    });
    await world.client.request({
      method: 'anvil_setBalance',
      params: [quirky.address, toHex(0)],
    } as never);
    await expect(
      sdk.sponsorTournament(blokaz, wallet, { tournamentId, amount: 1000n * USDC }),
    ).rejects.toMatchObject({
      code: 'no-tokens',
      message: expect.stringContaining('1000 USDC and a network fee'),
    });
    expect(quirky.prompts).toEqual([]);
  });
});

describe('a key', () => {
  async function fundKey() {
    const account = privateKeyToAccount(generatePrivateKey());
    await world.client.setBalance({ address: account.address, value: parseEther('1') });
    await world.client.mine({ blocks: 1 });
    return createClient({ chain, account, transport: http(proxy.url, { retryCount: 0 }) });
  }

  test('replaces its own stuck transaction at a higher fee', async () => {
    const key = await fundKey();
    await world.client.setAutomine(false);
    const hashes = new Set();
    const starting = sdk.startGame(blokaz, key, {
      seed: world.nextSeed(),
      ...options,
      onSent: (hash) => hashes.add(hash),
    });
    await until(() => hashes.size >= 3);
    await world.client.mine({ blocks: 1 });
    expect((await starting).gameId).toBe(1n);
    expect(
      await getTransactionCount(world.client, {
        address: key.account.address,
        blockTag: 'pending',
      }),
    ).toBe(1);
  });

  test('outbids a stranger on its nonce if it is a play key, and else queues behind it', async () => {
    const key = await fundKey();
    const other = await fundKey();
    await world.client.setAutomine(false);
    const transfers = await Promise.all(
      [key, other].map((from) => sendTransaction(from, { to: quirky.address, value: 1n })),
    );
    const hashes: string[] = [];
    const onSent = (hash) => hashes.push(hash);
    const sweeping = sdk.sweepPlayKey(blokaz, key, { to: quirky.address, ...options, onSent });
    await until(() => hashes.length > 0);
    const starting = sdk.startGame(blokaz, other, {
      seed: world.nextSeed(),
      ...options,
      onSent: () => hashes.push('start'),
    });
    await until(() => hashes.includes('start'));
    await world.client.mine({ blocks: 1 });
    await Promise.all([sweeping, starting]);
    const areKept = transfers.map((hash) =>
      getTransaction(world.client, { hash }).then(Boolean, () => false),
    );
    expect(await Promise.all(areKept)).toEqual([false, true]);
  });

  test('that runs out of CELO leaves no order to stand in a wallet’s way', async () => {
    const key = await fundKey();
    proxy.fault = ([method]) => method === 'eth_sendRawTransaction' && 'cut';
    const starting = sdk
      .startGame(blokaz, key, { seed: world.nextSeed(), ...options })
      .catch(({ code }) => code);
    await until(() => blokaz.outbox.size > 0);
    await world.client.setBalance({ address: key.account.address, value: 1n });
    proxy.fault = () => undefined;
    expect([await starting, blokaz.outbox.size]).toEqual(['no-funds', 0]);
  });

  test.each(['transaction', 'signed call'])(
    'whose %s is under way at a reload waits out an outage, and does not fail',
    async (kind) => {
      const key = await fundKey();
      const relay =
        kind === 'signed call'
          ? (signed) => sdk.forwardCall(world.blokaz, world.wallet(0), { signed })
          : undefined;
      const page = new AbortController();
      const starting = sdk.startGame(blokaz, key, {
        seed: world.nextSeed(),
        relay,
        signal: page.signal,
        onProgress: ({ stage }) => stage === 'sent' && page.abort(),
      });
      await expect(starting).rejects.toThrow('aborted');

      const backAt = Date.now() + 20 * chain.blockTime;
      proxy.fault = () => Date.now() < backAt && 'cut';
      const [order] = blokaz.outbox.values();
      const resumed = await sdk.resumeOrder(blokaz, order!, { ...options, wallet: key, relay });
      expect(resumed).toMatchObject({ gameId: 1n });
      const games = await sdk.listGames(world.blokaz, { player: key.account.address });
      expect([games.items.length, blokaz.outbox.size]).toEqual([1, 0]);
    },
  );

  test('is swept once, though the node’s answer is lost', async () => {
    const key = await fundKey();
    const to = privateKeyToAccount(generatePrivateKey()).address;
    proxy.fault = ([method]) => method === 'eth_sendRawTransaction' && 'lost';
    expect((await sdk.sweepPlayKey(blokaz, key, { to, ...options })).hash).toBeDefined();
    expect(await sdk.sweepPlayKey(blokaz, key, { to, ...options })).toEqual({});
    expect(await getBalance(world.client, { address: to })).toBeGreaterThan(parseEther('0.999'));
  });
});

test.each([
  [{ code: -32_002, message: 'Already processing eth_requestAccounts.' }, 'wallet-busy'],
  [{ code: -32_016, message: 'over the limit' }, 'offline'],
  [{ code: 3, message: 'execution reverted: TetherToken: from is blocked' }, 'token-refused'],
  [{ code: -32_603, message: 'Internal JSON-RPC error.' }, 'unknown'],
])('%j is explained as %s', (error, code) => {
  expect(sdk.explainError(new Error('It failed', { cause: error })).code).toBe(code);
});

test.each([
  ['a prompt that is still being read', {}, 'wait'],
  ['one that has had no answer for long', { waited: 16 }, 'unsure'],
  ['that, but in too few looks', { waited: 16, quietLooks: 2 }, 'wait'],
  ['a presumed nonce that went to something else', { state: 'displaced', waited: 7 }, 'unsure'],
  ['a known one that did', { state: 'displaced', wasSeen: true }, 'cancelled'],
  ['an error that is fresh', { ending: { how: 'error', ago: 2 } }, 'wait'],
  [
    'an error with something waiting in the node',
    { ending: { how: 'error', ago: 9 }, quietLooks: 0 },
    'sent',
  ],
  ['an error with nothing', { ending: { how: 'error', ago: 9 } }, 'erred'],
  [
    'a batch that stopped after its approval',
    { ending: { how: 'status', ago: 9 }, isBatch: true, hasBegun: true },
    'fall-back',
  ],
  [
    'a batch of which nothing shows',
    { ending: { how: 'status', ago: 9 }, isBatch: true },
    'unsure',
  ],
])('the verdict on %s', (_what, evidence, verdict) => {
  const quiet = {
    state: 'open',
    wasSeen: false,
    quietLooks: 3,
    waited: 1,
    isBatch: false,
    hasBegun: false,
  };
  expect(judge({ ...quiet, ...evidence } as never)).toBe(verdict);
});
