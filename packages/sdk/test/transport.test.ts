import { createClient } from 'viem';
import {
  getBalance,
  getBlockNumber,
  getLogs,
  getTransactionReceipt,
  sendTransactionSync,
} from 'viem/actions';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { isBusy } from '../src/errors.ts';
import * as sdk from '../src/index.ts';
import { startCeloNode } from './node.ts';
import { startProxy } from './proxy.ts';
import { startWorld, type World } from './world.ts';

let world: World;
let proxy: Awaited<ReturnType<typeof startProxy>>;
let health: boolean[];

beforeAll(async () => {
  world = await startWorld();
  proxy = await startProxy(world.url);
  await world.client.mine({ blocks: 3 });
});
afterAll(() => (proxy.stop(), world.stop()));
beforeEach(() => {
  proxy.fault = () => undefined;
  proxy.requests.length = 0;
  health = [];
});

function connect(blockTime = 1000, urls = [proxy.url]) {
  const transport = sdk.rpcTransport(urls, { onHealth: (isUp) => health.push(isUp) });
  return {
    addresses: world.addresses,
    client: createClient({ chain: { ...sdk.NETWORKS.local, blockTime }, transport }),
  };
}

test('reads that are made together are one request', async () => {
  const blokaz = connect();
  await Promise.all([
    sdk.getChainTime(blokaz),
    sdk.getCurrentEpoch(blokaz),
    sdk.getGame(blokaz, 1n),
  ]);
  expect(proxy.requests).toHaveLength(1);
});

test.each([429, 503, 'limit', 'cut', 'lost'] as const)(
  'a passing %s is ridden out in silence',
  async (fault) => {
    proxy.fault = () => proxy.requests.length <= 3 && fault;
    expect(await sdk.isPaused(connect(), 'BlokzGame')).toBe(false);
    expect([proxy.requests.length, health]).toEqual([4, []]);
  },
);

test.each([429, 503, 'limit', 'hang'] as const)(
  'a lasting %s is blamed on the network, which is then spared',
  async (fault) => {
    const blokaz = connect(400);
    const read = () => sdk.getCurrentEpoch(blokaz).catch((error) => sdk.explainError(error).code);
    proxy.fault = () => fault;
    expect(await read()).toBe('offline');
    const before = proxy.requests.length;
    expect(await read()).toBe('offline');
    expect([before < 20, proxy.requests.length - before]).toEqual([true, 1]);
    proxy.fault = () => undefined;
    expect(await read()).toBeTypeOf('bigint');
    expect(health).toEqual([false, true]);
  },
);

test('the next URL answers for one that hangs', async () => {
  proxy.fault = () => 'hang';
  expect(await sdk.isPaused(connect(1000, [proxy.url, world.url]), 'BlokzGame')).toBe(false);
});

test('an answer from before a block already seen is asked for again', async () => {
  const blokaz = connect();
  const id = await world.createTournament();
  await sdk.getTournament(blokaz, id);
  proxy.fault = () => proxy.requests.length <= 4 && 'lag';
  expect(await sdk.getTournament(blokaz, id)).toMatchObject({ id });
  expect(proxy.requests).toHaveLength(5);
});

test('a chain that has gone back for good is believed in the end', async () => {
  const { client } = connect(300);
  const id = await world.client.snapshot();
  const before = await getBlockNumber(client, { cacheTime: 0 });
  await world.client.mine({ blocks: 5 });
  await getBlockNumber(client, { cacheTime: 0 });
  await world.client.revert({ id });
  expect(await getBlockNumber(client, { cacheTime: 0 })).toBe(before);
  proxy.requests.length = 0;
  await getBlockNumber(client, { cacheTime: 0 });
  expect(proxy.requests).toHaveLength(1);
});

test('every passing error of Celo’s proxy is ridden out, and a revert with the same code is not', async () => {
  const node = await startCeloNode(world, { isPublic: true });
  onTestFinished(node.stop);
  const { client } = connect(1000, [node.url]);
  const ids = await Promise.all(
    Array.from({ length: 500 }, () => client.request({ method: 'eth_chainId' })),
  );
  expect([new Set(ids), node.passingErrors >= 5, health]).toEqual([new Set(['0x7a69']), true, []]);
  expect(isBusy({ code: -32_015, message: 'VM execution error' })).toBe(false);
});

test('a node that refuses a query for logs is left for the next, and the last one’s refusal is final', async () => {
  const node = await startCeloNode(world);
  onTestFinished(node.stop);
  const query = { address: Object.values(world.addresses) };
  expect(await getLogs(connect(1000, [node.url, world.url]).client, query)).toEqual([]);
  await expect(
    getLogs(connect(1000, [node.url, `${node.url}/twin`]).client, query),
  ).rejects.toThrow('exceeds range');
});

test('once a receipt has been seen, no read is answered from before its block', async () => {
  const node = await startCeloNode(world);
  onTestFinished(node.stop);
  const { client } = connect(1000, [node.url]);
  node.frozenAt = Number(await getBlockNumber(client));
  const address = world.guest().account.address;
  const { transactionHash: hash } = await sendTransactionSync(world.wallet(1), {
    to: address,
    value: 7n,
  });
  await getTransactionReceipt(client, { hash });
  setTimeout(() => (node.frozenAt = undefined), 300);
  expect(await getBalance(client, { address })).toBe(7n);
});
