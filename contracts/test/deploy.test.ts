// Rehearses the public deployments on anvil, under their chain ids.
import { findFoundry } from '@blokaz/local-chain';
import { gameAbi, getTokens, timelockAbi } from '@blokaz/sdk';
import { execa } from 'execa';
import getPort from 'get-port';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import {
  createClient,
  concat,
  keccak256,
  getAddress,
  http,
  size,
  zeroAddress,
  type Abi,
  type Address,
  type Hex,
} from 'viem';
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts';
import {
  deployContract,
  getAddresses,
  getBlock,
  getBlockNumber,
  getTransactionCount,
  readContract,
  sendTransaction,
  waitForTransactionReceipt,
  writeContract,
} from 'viem/actions';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { broadcast } from '../tools/broadcast.ts';
import { deploy } from '../tools/deploy.ts';
import { CONTRACTS_DIR, readArtifact } from '../tools/forge.ts';
import { implementationOf } from '../tools/job.ts';
import { buildLayouts, checkUpgrade, PROXIES, type Layouts } from '../tools/layout.ts';
import { hashCode } from '../tools/pending.ts';
import { readContracts } from '../tools/records.ts';
import { execute, upgrade } from '../tools/upgrade.ts';
import { DIRECTORY, startPublicChain, TOKENS } from './support/publicChain.ts';

const DAY = 86_400;
const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

let layouts: Layouts;
beforeAll(async () => void (layouts = await buildLayouts()));

/**
 * An empty chain, with test tokens where the network's stablecoins live. All have the same clock,
 * so a script that read another chain's cached state would always be caught.
 */
async function rehearse(network: keyof typeof TOKENS, tokens?: [string, number][]) {
  const anvil = await startPublicChain(network, ['--timestamp', '1800000000'], tokens);
  await anvil.client.setBlockTimestampInterval({ interval: 1 });
  const folder = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => anvil.stop().then(() => rmSync(folder, { recursive: true })));
  const client = createClient({ transport: http(anvil.url), pollingInterval: 50 });
  const [account, guardian] = await getAddresses(client);
  const PRIVATE_KEY = generatePrivateKey();
  const deployer = privateKeyToAddress(PRIVATE_KEY);
  await anvil.client.setBalance({ address: deployer, value: 10n ** 20n });
  const env: Record<string, string> = {
    RPC_URL: anvil.url,
    DEPLOYMENTS_DIR: folder,
    ...(network !== 'celo' && { FEE_CURRENCY_DIRECTORY: DIRECTORY }),
    PRIVATE_KEY,
    OWNER: deployer,
  };
  const job = { network, env, layouts, isQuiet: true };

  async function create(artifact: { abi: Abi; bytecode: Hex }, args: unknown[] = []) {
    const hash = await deployContract(client, {
      ...artifact,
      args,
      account: account!,
      chain: null,
    });
    return getAddress((await waitForTransactionReceipt(client, { hash })).contractAddress!);
  }
  // Any contract will do: anvil sends for it.
  const multisig = await create(readArtifact('Parents'));
  await anvil.client.setBalance({ address: multisig, value: 10n ** 20n });
  await anvil.client.impersonateAccount({ address: multisig });

  return {
    client,
    anvil: anvil.client,
    folder,
    job,
    create,
    multisig,
    guardian: guardian!,
    deployer,
    sentCount: () => getTransactionCount(client, { address: deployer }),
    running: () =>
      Promise.all(PROXIES.map((name) => implementationOf(job, readContracts(job)[name]))),
    /** What both proxies answer. */
    ask: (functionName: 'owner' | 'guardian' | 'trustedForwarder' | 'parents') =>
      Promise.all(
        PROXIES.map((name) =>
          readContract(client, { address: readContracts(job)[name], abi: gameAbi, functionName }),
        ),
      ),
    /** Has the multisig send the calls that a command printed. */
    async sendPrinted(text: string) {
      for (const [, to, data] of text.matchAll(/to: +(\w+)\s+value: 0\s+data: +(\w+)/g)) {
        const call = { to: to as Address, data: data as Hex, account: multisig, chain: null };
        await waitForTransactionReceipt(client, { hash: await sendTransaction(client, call) });
      }
    },
    /** The size of each contract creation that the deployer has sent, with its constructor's arguments. */
    async createSizes() {
      const last = Number(await getBlockNumber(client, { cacheTime: 0 }));
      const blocks = await Promise.all(
        Array.from({ length: last }, (_, index) =>
          getBlock(client, { blockNumber: BigInt(index + 1), includeTransactions: true }),
        ),
      );
      return blocks
        .flatMap(({ transactions }) => transactions)
        .filter(({ from, to }) => to === null && getAddress(from) === deployer)
        .map(({ input }) => size(input));
    },
    async wait(seconds: number) {
      const { timestamp } = await getBlock(client);
      await anvil.client.setNextBlockTimestamp({ timestamp: timestamp + BigInt(seconds) });
      await anvil.client.mine({ blocks: 1 });
    },
  };
}

const twice = (value: unknown) => [value, value];

test('Celo Sepolia: a proposer deploys, schedules an upgrade once, and executes it after the delay', async () => {
  const { client, job, running, ask, wait, sentCount, guardian } = await rehearse('celo-sepolia');
  Object.assign(job.env, { GUARDIAN: guardian, TIMELOCK_DELAY: '1 hour' });
  const addresses = await deploy(job);
  expect(await getTokens({ client, addresses }, 'BlokzDuel')).toMatchObject(
    TOKENS['celo-sepolia'].map((address) => ({ address })),
  );
  expect(await ask('owner')).toEqual(twice(addresses.Timelock));
  expect(await ask('guardian')).toEqual(twice(guardian));
  expect(await ask('trustedForwarder')).toEqual(twice(addresses.Forwarder));
  expect(await ask('parents')).toEqual(twice(addresses.Parents));
  await expect(deploy(job)).rejects.toThrow('Upgrade that deployment');

  const before = await running();
  await expect(
    upgrade({ ...job, layouts: { ...layouts, BlokzGame: layouts.BlokzDuel } }),
  ).rejects.toThrow("would corrupt BlokzGame's storage");
  await expect(execute(job)).rejects.toThrow('No upgrade is pending');

  const scheduled = await upgrade(job);
  expect(scheduled).toMatch(/is scheduled, and can be executed from .* 2027 .* GMT/);
  const sent = await sentCount();
  expect(await upgrade(job)).toBe(scheduled);
  await expect(execute(job)).rejects.toThrow(`Not executed. ${scheduled}`);
  expect(await sentCount()).toBe(sent);
  expect(await running()).toEqual(before);

  await wait(3600);
  const done = await execute(job);
  for (const [index, now] of (await running()).entries()) {
    expect(now).not.toBe(before[index]);
    expect(done).toContain(`${PROXIES[index]} runs ${now}`);
  }
  expect(readContracts(job)).toEqual(addresses);
  await expect(execute(job)).rejects.toThrow('No upgrade is pending');
});

test('Celo: a multisig schedules and cancels with the printed calls, and anyone executes', async () => {
  const { client, job, running, ask, wait, multisig, sendPrinted, folder } = await rehearse('celo');
  job.env.OWNER = multisig;
  const timelock = { address: (await deploy(job)).Timelock!, abi: timelockAbi };
  expect(await ask('guardian')).toEqual(twice(multisig));
  expect(await readContract(client, { ...timelock, functionName: 'getMinDelay' })).toBe(
    BigInt(2 * DAY),
  );

  const before = await running();
  const proposal = await upgrade(job);
  expect(proposal).toMatch(/not scheduled[^]*executed 2 days after/);
  await sendPrinted(proposal);

  // As if the source had changed since.
  const path = `${folder}/42220.pending.json`;
  writeFileSync(path, JSON.stringify({ ...readJson(path), codeHash: '0x01' }));
  const refusal = await upgrade(job).catch(String);
  expect(refusal).toContain('An upgrade to other code than this is pending');
  await sendPrinted(refusal);
  await wait(2 * DAY);
  await expect(execute(job)).rejects.toThrow(proposal);

  await sendPrinted(proposal);
  await wait(2 * DAY);
  expect(await running()).toEqual(before);
  expect(await execute(job)).toContain('The upgrade is done');
  expect(Object.keys(readJson(`${folder}/42220.layouts.json`))).toEqual([
    ...before,
    ...(await running()),
  ]);
});

test('no contract that a deployment or an upgrade creates is too large for a transaction pool', async () => {
  const { job, createSizes } = await rehearse('celo-sepolia');
  await deploy(job);
  expect(await createSizes()).toHaveLength(13);
  await upgrade(job);
  const sizes = await createSizes();
  expect(sizes).toHaveLength(16);
  // EIP-3860's limit, which a node's pool may apply even where the chain allows more.
  expect(Math.max(...sizes)).toBeLessThanOrEqual(49_152);
  // Our own, which leaves room to grow.
  expect(Math.max(...sizes)).toBeLessThanOrEqual(45_000);
});

test.each(['the sender', 'a multisig', 'a timelock that only a multisig executes'])(
  'contracts that were handed over to %s are upgraded, with new views',
  async (kind) => {
    const chain = await rehearse('celo-sepolia');
    const { client, anvil, job, multisig, deployer, running } = chain;
    const contracts = await deploy(job);
    const timelock = await chain.create(readArtifact('TimelockController'), [
      DAY,
      [deployer],
      [multisig],
      zeroAddress,
    ]);
    const owner = { 'the sender': deployer, 'a multisig': multisig }[kind] ?? timelock;
    for (const address of [contracts.Timelock!, owner]) {
      await anvil.setBalance({ address, value: 10n ** 20n });
      await anvil.impersonateAccount({ address });
    }
    for (const name of PROXIES) {
      const proxy = { address: contracts[name], abi: gameAbi, chain: null };
      const offer = await writeContract(client, {
        ...proxy,
        account: contracts.Timelock!,
        functionName: 'transferOwnership',
        args: [owner],
      });
      await waitForTransactionReceipt(client, { hash: offer });
      const hash = await writeContract(client, {
        ...proxy,
        account: owner,
        functionName: 'acceptOwnership',
      });
      await waitForTransactionReceipt(client, { hash });
    }
    const before = await running();

    let text = await upgrade(job);
    if (owner !== deployer) {
      await chain.wait(DAY);
      // Only the multisig can finish it.
      await expect(execute(job)).rejects.toThrow('Not executed');
      expect(await running()).toEqual(before);
      await chain.sendPrinted(text);
      text = await execute(job);
    }

    expect(text).toContain('The upgrade is done');
    for (const [index, now] of (await running()).entries()) expect(now).not.toBe(before[index]);
    expect(await chain.ask('owner')).toEqual(twice(owner));
    expect(await chain.ask('parents')).toEqual(twice(contracts.Parents));
    expect(await chain.ask('trustedForwarder')).toEqual(twice(contracts.Forwarder));
    const game = { address: contracts.BlokzGame, abi: gameAbi };
    expect(await readContract(client, { ...game, functionName: 'arena' })).toBe(
      contracts.BlokzArena,
    );
    expect(await readContract(client, { ...game, functionName: 'tournamentCount' })).toBe(0n);
  },
);

test('a pending upgrade is told from the source by all three contracts that it deploys', async () => {
  const code = ['BlokzGame', 'BlokzDuel', 'BlokzViews'].map((name) => readArtifact(name).bytecode);
  expect(await hashCode()).toBe(keccak256(concat(code)));
});

test('on mainnet, one key, a short delay or a directory with no rates is refused by the command and by the script', async () => {
  const { job, anvil, deployer, guardian, multisig, sentCount } = await rehearse('celo');
  const run = (proposer: Address, delay: number) =>
    broadcast(job, 'Deploy', [
      'run(uint256,address,address,uint256,address)',
      '42220',
      proposer,
      guardian,
      String(delay),
      DIRECTORY,
    ]);
  const deployWith = (env: object) => deploy({ ...job, env: { ...job.env, ...env } });
  await anvil.setCode({ address: guardian, bytecode: `0xef0100${multisig.slice(2)}` });

  await expect(deploy(job)).rejects.toThrow(`${deployer} has no code`);
  await expect(deployWith({ OWNER: guardian })).rejects.toThrow('is an EIP-7702 account');
  await expect(deployWith({ OWNER: multisig, TIMELOCK_DELAY: '0' })).rejects.toThrow(
    'at least 1 day',
  );
  await expect(deployWith({ OWNER: multisig, GUARDIAN: 'me' })).rejects.toThrow('GUARDIAN must be');
  await expect(run(deployer, DAY)).rejects.toThrow('ProposerIsOneKey');
  await expect(run(guardian, DAY)).rejects.toThrow('ProposerIsOneKey');
  await expect(run(multisig, DAY - 1)).rejects.toThrow('DelayTooShort');
  await expect(run(multisig, 30 * DAY + 1)).rejects.toThrow('DelayTooLong');
  await expect(deployWith({ OWNER: multisig, FEE_CURRENCY_DIRECTORY: multisig })).rejects.toThrow(
    'NoRateInDirectory',
  );
  expect(await sentCount()).toBe(0);
});

test.each([
  ['WrongSymbol', [['USDX', 6]]],
  ['WrongDecimals', [['USDC', 18]]],
  ['NoToken', [['USDC', 6]]],
])('a token that is not the expected one is refused: %s', async (error, tokens) => {
  const { job, folder, multisig } = await rehearse('celo', tokens as [string, number][]);
  job.env.OWNER = multisig;
  await expect(deploy(job)).rejects.toThrow(error);
  expect(existsSync(`${folder}/42220.json`)).toBe(false);
});

test('the wrong chain, and a missing owner, are refused by name', async () => {
  const { job } = await rehearse('celo-sepolia', []);
  await expect(deploy({ ...job, network: 'celo' })).rejects.toThrow(
    'RPC_URL is chain 11142220, and Celo is chain 42220',
  );
  await expect(deploy({ ...job, env: { ...job.env, OWNER: '' } })).rejects.toThrow('OWNER must be');
});

test('an anvil with Ethereum’s code size limit is refused, with the cure', async () => {
  const port = await getPort({ host: '127.0.0.1' });
  const anvil = execa(
    findFoundry('anvil', `${CONTRACTS_DIR}../package.json`),
    ['--port', String(port)],
    { reject: false },
  );
  onTestFinished(() => void anvil.kill());
  const RPC_URL = `http://127.0.0.1:${port}`;
  await expect
    .poll(() => deploy({ network: 'local', env: { RPC_URL } }).catch(String), { timeout: 30_000 })
    .toContain('Start anvil with --code-size-limit 65536');
});

test('the storage of the released contracts can be upgraded to this source', () => {
  const released = readJson(`${CONTRACTS_DIR}test/released-layouts.json`);
  for (const name of PROXIES)
    expect(() => checkUpgrade(name, released[name], layouts[name])).not.toThrow();

  const game = Object.values<{ label: string; members: unknown[] }>(released.BlokzGame.types).find(
    ({ label }) => label === 'struct IGames.Game',
  )!;
  game.members.reverse();
  expect(() => checkUpgrade('BlokzGame', released.BlokzGame, layouts.BlokzGame)).toThrow(
    'would corrupt',
  );
});
