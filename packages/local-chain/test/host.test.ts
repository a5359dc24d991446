import { forwarderAbi, gameAbi, getChainTime, getTournament } from '@blokaz/sdk';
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
import {
  createTestClient,
  encodeFunctionData,
  erc20Abi,
  http,
  keccak256,
  parseAbi,
  parseAbiParameters,
  parseSignature,
  publicActions,
  slice,
  toHex,
  walletActions,
  zeroAddress,
  type Address,
} from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { expect, onTestFinished, test } from 'vitest';
import { DIST } from '../../sdk/test/world.ts';
import { hostChain, readGenesis, startAnvil } from '../src/index.ts';
import { dumpState, restoreState } from '../src/state.ts';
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

function releasedFolder() {
  const data = newFolder();
  writeFileSync(`${data}/chain.json`, RELEASED);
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
  const client = createTestClient({ mode: 'anvil', transport, cacheTime: 0 })
    .extend(publicActions)
    .extend(walletActions);
  return {
    ...chain,
    ...(await playerOn(transport, chain.addresses)),
    data,
    client,
    /** What both proxies answer. */
    ask: (functionName: 'owner' | 'guardian') =>
      Promise.all(
        [chain.addresses.BlokzGame, chain.addresses.BlokzDuel].map((address) =>
          client.readContract({ address, abi: gameAbi, functionName }),
        ),
      ),
    /** What the BLOCKHASH opcode gives. It comes back as code, after a zero: no code may start with 0xEF. */
    async blockhash(number: bigint) {
      const code = `0x7f${toHex(number, { size: 32 }).slice(2)}4060015260215ff3` as const;
      return slice((await client.call({ data: code })).data!, 1);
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

test('a block is mined again to the same hash, whatever its senders, fees and reverts', async () => {
  const first = await host(newFolder(), 1000);
  const { client, addresses } = first;
  const accounts = await client.getAddresses();
  const calls = accounts
    .slice(1, 7)
    .flatMap((account, index) =>
      [0, 1, 2].map((step) => ({ account, step, tip: BigInt((index * 7 + step * 5) % 4) })),
    );
  const nonces = await Promise.all(
    calls.map(({ account }) => client.getTransactionCount({ address: account })),
  );
  const before = statSync(`${first.data}/chain.json.gz`).mtimeMs;
  const hashes = await Promise.all(
    calls.map(({ account, step, tip }, index) =>
      client.sendTransaction({
        account,
        chain: null,
        to: step === 1 ? addresses.USDC : SOMEBODY,
        value: 1n,
        gas: 50_000n,
        nonce: nonces[index]! + step,
        maxFeePerGas: 10n ** 10n,
        maxPriorityFeePerGas: tip,
      }),
    ),
  );
  await Promise.all(
    hashes.map((hash) => client.waitForTransactionReceipt({ hash, pollingInterval: 50 })),
  );
  const seen = await client.getBlock();
  const afterCrowd = first.crash();
  expect(statSync(`${first.data}/chain.json.gz`).mtimeMs).toBe(before);

  await client.impersonateAccount({ address: addresses.Fuel });
  const hash = await client.sendTransaction({
    account: addresses.Fuel,
    chain: null,
    to: SOMEBODY,
    value: 5n,
  });
  await client.waitForTransactionReceipt({ hash, pollingInterval: 50 });
  const afterImpersonation = first.crash();

  expect((await (await host(afterCrowd)).client.getBlock({ blockNumber: seen.number })).hash).toBe(
    seen.hash,
  );
  expect(await (await host(afterImpersonation)).client.getBalance({ address: SOMEBODY })).toBe(17n);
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

test('the contracts of release 0.1 keep their addresses', () => {
  expect(readGenesis(DIST).addresses).toMatchObject({
    BlokzGame: '0xDc64a140Aa3E981100a9becA4E685f962f0cF6C9',
    PlayKeys: '0x9fE46736679d2D9a65F0992F2272dE9f3c7fa6e0',
    BlokzDuel: '0x0165878A594ca255338adfa4d48449f69242Eb8F',
    BlokzTrophy: '0xa513E6E4b8f2a923D98304ec87F64353C4D5C853',
    USDC: '0x5FbDB2315678afecb367f032d93F642f64180aa3',
    USDm: '0xe7f1725E7734CE288F8367e1Bb143E90bb3F0512',
  });
});

test('a folder of release 0.1 opens whole, and what is played next is kept', async () => {
  const first = await host(releasedFolder());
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

test('a folder of release 0.1 keeps its money, and takes permits and signed calls', async () => {
  const { client, addresses } = await host(releasedFolder());
  const [relayer, player] = await client.getAddresses();
  const usdc = { address: addresses.USDC, abi: erc20Abi };
  const balanceOf = (owner: Address) =>
    client.readContract({ ...usdc, functionName: 'balanceOf', args: [owner] });
  expect(await Promise.all([player!, addresses.BlokzGame].map(balanceOf))).toEqual([
    999_000_000n,
    1_000_000n,
  ]);

  const guest = privateKeyToAccount(generatePrivateKey());
  const deadline = (await getChainTime({ client, addresses })) + 600;
  /** `fields` is the message's type, as in Solidity. */
  async function sign(address: Address, primaryType: string, fields: string, message: object) {
    const { name, version, chainId } = (await client.getEip712Domain({ address })).domain;
    return guest.signTypedData({
      domain: { name, version, chainId, verifyingContract: address },
      types: { [primaryType]: parseAbiParameters(fields) },
      primaryType,
      message,
    } as never);
  }
  async function relay(call: object) {
    const hash = await client.writeContract({ ...call, account: relayer, chain: null } as never);
    await client.waitForTransactionReceipt({ hash, pollingInterval: 50 });
  }

  const permit = {
    owner: guest.address,
    spender: addresses.BlokzGame,
    value: 5n,
    nonce: 0n,
    deadline,
  };
  const { v, r, s } = parseSignature(
    await sign(
      addresses.USDC,
      'Permit',
      'address owner, address spender, uint256 value, uint256 nonce, uint256 deadline',
      permit,
    ),
  );
  await relay({
    address: addresses.USDC,
    abi: parseAbi(['function permit(address, address, uint256, uint256, uint8, bytes32, bytes32)']),
    functionName: 'permit',
    args: [permit.owner, permit.spender, permit.value, deadline, v, r, s],
  });
  expect(
    await client.readContract({
      ...usdc,
      functionName: 'allowance',
      args: [permit.owner, permit.spender],
    }),
  ).toBe(5n);

  const data = encodeFunctionData({
    abi: gameAbi,
    functionName: 'startGame',
    args: [keccak256('0x01'), zeroAddress, 0n],
  });
  const request = {
    from: guest.address,
    to: addresses.BlokzGame,
    value: 0n,
    gas: 500_000n,
    nonce: 0n,
    deadline,
    data,
  };
  const signature = await sign(
    addresses.Forwarder,
    'ForwardRequest',
    'address from, address to, uint256 value, uint256 gas, uint256 nonce, uint48 deadline, bytes data',
    request,
  );
  await relay({
    address: addresses.Forwarder,
    abi: forwarderAbi,
    functionName: 'execute',
    args: [{ ...request, signature }],
    gas: 700_000n,
  });
  expect(
    await client.readContract({
      address: addresses.BlokzGame,
      abi: gameAbi,
      functionName: 'activeGame',
      args: [guest.address],
    }),
  ).toBe(3n);
});

test.each([
  ['release 0.1', releasedFolder],
  ['this release', newFolder],
])('a chain from %s has a guardian, and a restart does not put it back', async (_, folder) => {
  const first = await host(folder());
  const { client, addresses } = first;
  const accounts = await client.getAddresses();
  expect(await first.ask('owner')).toEqual([accounts[0], accounts[0]]);
  expect(await first.ask('guardian')).toEqual([accounts[9], accounts[9]]);

  const hash = await client.writeContract({
    address: addresses.BlokzGame,
    abi: gameAbi,
    functionName: 'setGuardian',
    args: [SOMEBODY],
    account: accounts[0]!,
    chain: null,
  });
  await client.waitForTransactionReceipt({ hash, pollingInterval: 50 });
  expect(await (await host(first.crash())).ask('guardian')).toEqual([SOMEBODY, accounts[9]]);
});

test('a folder of release 0.1 is upgraded though its owner is now a stranger with no CELO', async () => {
  const old = await startAnvil();
  onTestFinished(old.stop);
  await restoreState(old.client, JSON.parse(String(RELEASED)));
  const wallet = old.client.extend(walletActions).extend(publicActions);
  const accounts = await wallet.getAddresses();
  const game = { address: readGenesis(DIST).addresses.BlokzGame, abi: gameAbi };
  await wallet.impersonateAccount({ address: SOMEBODY });
  await wallet.setBalance({ address: SOMEBODY, value: 10n ** 18n });
  await wallet.waitForTransactionReceipt({
    hash: await wallet.writeContract({
      ...game,
      functionName: 'transferOwnership',
      args: [SOMEBODY],
      account: accounts[0]!,
      chain: null,
    }),
  });
  await wallet.waitForTransactionReceipt({
    hash: await wallet.writeContract({
      ...game,
      functionName: 'acceptOwnership',
      account: SOMEBODY,
      chain: null,
    }),
  });
  await wallet.setBalance({ address: SOMEBODY, value: 0n });
  const data = newFolder();
  writeFileSync(`${data}/chain.json.gz`, await dumpState(old.client));

  const { ask, client } = await host(data);
  expect(await ask('owner')).toEqual([SOMEBODY, accounts[0]]);
  expect(await ask('guardian')).toEqual([accounts[9], accounts[9]]);
  expect(await client.getBalance({ address: SOMEBODY })).toBe(0n);
});
