// Rehearses the public deployments on anvil, under their chain ids.
import { findFoundry, startAnvil } from '@blokaz/local-chain';
import { gameAbi, getTokens, NETWORKS } from '@blokaz/sdk';
import { execa } from 'execa';
import getPort from 'get-port';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createClient, http, slice, type Address } from 'viem';
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts';
import {
  deployContract,
  getAddresses,
  getCode,
  getStorageAt,
  readContract,
  waitForTransactionReceipt,
} from 'viem/actions';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { deploy, IMPLEMENTATION_SLOT, upgrade } from '../tools/deploy.ts';
import { CONTRACTS_DIR, readArtifact } from '../tools/forge.ts';
import { buildLayouts, checkUpgrade, PROXIES, type Layouts } from '../tools/layout.ts';

const TOKENS = {
  celo: [
    '0xcebA9300f2b948710d2653dD7B07f33A8B32118C',
    '0x765DE816845861e75A25fCA122bb6898B8B1282a',
    '0x48065fbBE25f71C9282ddf5e1cD6D6A887483D5e',
  ],
  'celo-sepolia': [
    '0x01C5C0122039549AD1493B8220cABEdD739BC44E',
    '0xdE9e4C3ce781b4bA68120d6261cbad65ce0aB00b',
    '0xd077A400968890Eacc75cdc901F0356c943e4fDb',
  ],
} as const;

let layouts: Layouts;
beforeAll(async () => void (layouts = await buildLayouts()));

/**
 * An empty chain, with test tokens where the network's stablecoins live. All have the same clock,
 * so a script that read another chain's cached state would always be caught.
 */
async function rehearse(
  network: keyof typeof TOKENS,
  tokens: [string, number][] = [
    ['USDC', 6],
    ['USDm', 18],
    ['USD₮', 6],
  ],
) {
  const anvil = await startAnvil([
    '--chain-id',
    String(NETWORKS[network].id),
    '--timestamp',
    '1800000000',
  ]);
  await anvil.client.setBlockTimestampInterval({ interval: 1 });
  const folder = mkdtempSync(`${tmpdir()}/blokaz-`);
  onTestFinished(() => anvil.stop().then(() => rmSync(folder, { recursive: true })));
  const client = createClient({ transport: http(anvil.url), pollingInterval: 50 });
  const [account, multisig] = await getAddresses(client);
  for (const [index, args] of tokens.entries()) {
    const hash = await deployContract(client, {
      ...readArtifact('TestToken'),
      args,
      account: account!,
      chain: null,
    });
    const original = {
      address: (await waitForTransactionReceipt(client, { hash })).contractAddress!,
    };
    const address = TOKENS[network][index]!;
    await anvil.client.setCode({ address, bytecode: (await getCode(client, original))! });
    await anvil.client.setStorageAt({
      address,
      index: 4,
      value: (await getStorageAt(client, { ...original, slot: '0x4' }))!,
    });
  }
  const PRIVATE_KEY = generatePrivateKey();
  const deployer = privateKeyToAddress(PRIVATE_KEY);
  await anvil.client.setBalance({ address: deployer, value: 10n ** 20n });
  const env = {
    RPC_URL: anvil.url,
    DEPLOYMENTS_DIR: folder,
    PRIVATE_KEY,
    OWNER: deployer as string,
  };
  const running = async (address: Address) =>
    slice((await getStorageAt(client, { address, slot: IMPLEMENTATION_SLOT }))!, 12);
  return {
    client,
    folder,
    multisig: multisig!,
    running,
    job: { network, env, layouts, isQuiet: true },
  };
}

test('Celo Sepolia: deploys, refuses a second deployment and a corrupting upgrade, and upgrades', async () => {
  const { client, job, running } = await rehearse('celo-sepolia');
  const addresses = await deploy(job);
  expect(await getTokens({ client, addresses } as never, 'BlokzDuel')).toMatchObject(
    TOKENS['celo-sepolia'].map((address) => ({ address })),
  );
  await expect(deploy(job)).rejects.toThrow('Upgrade that deployment');

  const before = await running(addresses.BlokzGame!);
  await expect(
    upgrade({ ...job, layouts: { ...layouts, BlokzGame: layouts.BlokzDuel } }),
  ).rejects.toThrow("would corrupt BlokzGame's storage");
  expect(await running(addresses.BlokzGame!)).toBe(before);
  await upgrade(job);
  expect(await running(addresses.BlokzGame!)).not.toBe(before);
});

test('Celo: a multisig owns it from the start, and an upgrade waits for the multisig', async () => {
  const { client, job, running, multisig, folder } = await rehearse('celo');
  job.env.OWNER = multisig;
  const { BlokzGame, BlokzDuel } = await deploy(job);
  for (const address of [BlokzGame!, BlokzDuel!])
    expect(await readContract(client, { address, abi: gameAbi, functionName: 'owner' })).toBe(
      multisig,
    );

  const before = await running(BlokzGame!);
  await upgrade(job);
  expect(await running(BlokzGame!)).toBe(before);
  expect(
    Object.keys(JSON.parse(readFileSync(`${folder}/42220.layouts.json`, 'utf8'))),
  ).toHaveLength(4);
});

test.each([
  ['WrongSymbol', [['USDX', 6]]],
  ['WrongDecimals', [['USDC', 18]]],
  ['NoToken', [['USDC', 6]]],
])('a token that is not the expected one is refused: %s', async (error, tokens) => {
  const { job, folder } = await rehearse('celo', tokens as [string, number][]);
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
  const released = JSON.parse(readFileSync(`${CONTRACTS_DIR}test/released-layouts.json`, 'utf8'));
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
