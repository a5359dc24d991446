import { getChainTime, getTournament } from '@blokaz/sdk';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { gunzipSync } from 'node:zlib';
import { createTestClient, http, publicActions, toHex } from 'viem';
import { expect, onTestFinished, test } from 'vitest';
import { DIST } from '../../sdk/test/world.ts';
import { hostChain, readGenesis } from '../src/index.ts';
import { playerOn } from './player.ts';

/** Written by release 0.1: ranked game 1 scored 472, and Live game 2 stands at 23 after two turns. */
const RELEASED = gunzipSync(readFileSync(new URL('chain-v1.json.gz', import.meta.url)));
const PATIENTLY = { timeout: 100_000 };
const SOMEBODY = `0x${'12'.repeat(20)}` as const;

function newFolder() {
  const data = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => rmSync(data, { recursive: true }));
  return data;
}

async function host(data = newFolder(), blockTime = 100) {
  const chain = await hostChain({ dist: DIST, data, blockTime });
  onTestFinished(chain.stop);
  const transport = http('http://localhost/rpc', {
    fetchFn: (_url, request) => chain.rpc(request!),
    batch: true,
    timeout: 0,
  });
  const client = createTestClient({ mode: 'anvil', transport, cacheTime: 0 }).extend(publicActions);
  return {
    ...chain,
    ...(await playerOn(transport, chain.addresses)),
    data,
    client,
    /** What the BLOCKHASH opcode gives. */
    async blockhash(number: bigint) {
      const code = `0x7f${toHex(number, { size: 32 }).slice(2)}405f5260205ff3` as const;
      return (await client.call({ data: code })).data;
    },
    /** The folder as a crash at this very moment would leave it. */
    crash() {
      const copy = newFolder();
      cpSync(data, copy, { recursive: true });
      return copy;
    },
  };
}

test('all that a client has seen is on disk: games, empty blocks and cheats', async () => {
  const first = await host();
  const { gameId, score } = await first.recordGame();
  const afterGame = first.crash();

  const recordedAt = await first.client.getBlockNumber();
  await expect.poll(first.client.getBlockNumber, PATIENTLY).toBeGreaterThan(recordedAt + 3n);
  const seen = await first.client.getBlock();
  const afterBlocks = first.crash();

  await first.client.setBalance({ address: SOMEBODY, value: 7n });
  const afterCheat = first.crash();

  expect(await (await host(afterGame)).scoreOf(gameId)).toBe(score);
  // The crash came in the middle of a further line.
  appendFileSync(`${afterBlocks}/ticks`, '99 17');
  const { client } = await host(afterBlocks);
  expect((await client.getBlock({ blockNumber: seen.number })).hash).toBe(seen.hash);
  expect(await (await host(afterCheat)).client.getBalance({ address: SOMEBODY })).toBe(7n);
});

test('a new folder has one sample tournament, however soon it is cut off', async () => {
  const { blokaz } = await host((await host()).crash());
  expect((await getTournament(blokaz, 1n))!.terms.name).toBe('Welcome Cup');
  expect(await getTournament(blokaz, 2n)).toBeNull();
});

test.each([0, 300])('a Live game goes on after %d blocks and a restart', async (blocks) => {
  const first = await host();
  const gameId = await first.startLiveGame();
  await first.playTurn(gameId);
  await first.client.mine({ blocks });
  const { number, hash } = await first.client.getBlock();

  const second = await host(first.crash());
  expect(await second.blockhash(number)).toBe(hash);
  const score = await second.playTurn(gameId);
  expect(await second.scoreOf(gameId)).toBe(score);
});

test('old empty blocks are let go as it runs, and nothing else is', async () => {
  const chain = await host(newFolder(), 20);
  const { client } = chain;
  const ranked = await chain.recordGame();
  const live = await chain.startLiveGame();
  await client.increaseTime({ seconds: 3600 });
  const early = (await client.getBlockNumber()) + 5n;
  await client.mine({ blocks: 900 });
  const timeBefore = await getChainTime(chain.blokaz);
  const sizeBefore = statSync(`${chain.data}/chain.json.gz`).size;

  const findEarly = () =>
    client.request({ method: 'eth_getBlockByNumber', params: [toHex(early), false] });
  await expect.poll(findEarly, PATIENTLY).toBeNull();

  const blockNumber = (await client.getBlockNumber()) - 10n;
  expect(await client.getBalance({ address: SOMEBODY, blockNumber })).toBe(0n);
  expect(await chain.blockhash(blockNumber - 100n)).toBe(
    (await client.getBlock({ blockNumber: blockNumber - 100n })).hash,
  );
  expect(statSync(`${chain.data}/chain.json.gz`).size).toBeLessThan(sizeBefore);
  expect(await getChainTime(chain.blokaz)).toBeGreaterThanOrEqual(timeBefore);
  expect(await chain.scoreOf(ranked.gameId)).toBe(ranked.score);
  const score = await chain.playTurn(live);
  expect(await chain.scoreOf(live)).toBe(score);
});

test('a folder has one host at a time', async () => {
  const { data, stop } = await host();
  await expect(host(data)).rejects.toThrow(`Another \`blokaz play\` is using ${data}.`);
  await stop();
  expect(await getTournament((await host(data)).blokaz, 1n)).not.toBeNull();
});

test('when anvil is killed, the host says so and the folder opens again', async () => {
  const first = await host();
  const { gameId, score } = await first.recordGame();
  process.kill(first.pid, 'SIGKILL');
  expect((await first.failed).message).toContain('The local chain stopped.');
  await first.stop();
  expect(await (await host(first.data)).scoreOf(gameId)).toBe(score);
});

test.each([
  ['chain.json.gz', readFileSync(new URL('chain-v1.json.gz', import.meta.url)).subarray(0, 9000)],
  ['chain.json.gz', Buffer.alloc(0)],
  ['chain.json', RELEASED.subarray(0, 9000)],
  ['chain.json', Buffer.from('{"accounts":{},"block":{"number":"many"}}')],
])('a damaged %s is named, and left as it is', async (name, bytes) => {
  const data = newFolder();
  writeFileSync(`${data}/${name}`, bytes);
  await expect(host(data)).rejects.toThrow(`${data}/${name} is cut short or damaged`);
  expect(readFileSync(`${data}/${name}`).equals(bytes)).toBe(true);
});

test('a folder of release 0.1 opens whole, and what is played next is kept', async () => {
  const data = newFolder();
  writeFileSync(`${data}/chain.json`, RELEASED);
  const first = await host(data);
  expect(first.addresses).toMatchObject({
    BlokzGame: '0xDc64a140Aa3E981100a9becA4E685f962f0cF6C9',
    PlayKeys: '0x9fE46736679d2D9a65F0992F2272dE9f3c7fa6e0',
    BlokzDuel: '0x0165878A594ca255338adfa4d48449f69242Eb8F',
    BlokzTrophy: '0xa513E6E4b8f2a923D98304ec87F64353C4D5C853',
    USDC: '0x5FbDB2315678afecb367f032d93F642f64180aa3',
    USDm: '0xe7f1725E7734CE288F8367e1Bb143E90bb3F0512',
  });
  expect((await getTournament(first.blokaz, 1n))!.playerCount).toBe(1);
  expect(await getTournament(first.blokaz, 2n)).toBeNull();
  const { gameId, score } = await first.recordGame(9);

  const second = await host(first.crash());
  expect(await Promise.all([1n, 2n, gameId].map(second.scoreOf))).toEqual([472, 23, score]);
});

test('a folder that release 0.1 never saved a block in gets its sample tournament', async () => {
  const data = newFolder();
  const state = { block: null, accounts: readGenesis(DIST).accounts, best_block_number: null };
  writeFileSync(`${data}/chain.json`, JSON.stringify(state));
  expect((await getTournament((await host(data)).blokaz, 1n))!.terms.name).toBe('Welcome Cup');
});
