import { NETWORKS, type NetworkName } from '@blokaz/sdk';
import type { StorageLayout } from '@openzeppelin/upgrades-core';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  createPublicClient,
  getAddress,
  http,
  isAddress,
  slice,
  type Address,
  type PublicClient,
} from 'viem';
import { getAddresses } from 'viem/actions';
import { CONTRACTS_DIR, forge } from './forge.ts';
import { buildLayouts, checkUpgrade, PROXIES, type Layouts } from './layout.ts';

export const IMPLEMENTATION_SLOT =
  '0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc';

export interface Job {
  network: NetworkName;
  env: Record<string, string | undefined>;
  /** Passed on to forge, such as `--account` or `--ledger`. */
  forgeArgs?: string[];
  isQuiet?: boolean;
  /** The source's layouts, if they have been built already. */
  layouts?: Layouts;
}

type Contracts = Record<string, Address>;

function rpcUrlOf({ network, env }: Job): string {
  return env.RPC_URL?.trim() || NETWORKS[network].rpcUrls.default.http[0]!;
}

function clientOf(job: Job): PublicClient {
  return createPublicClient({ transport: http(rpcUrlOf(job)) });
}

function pathOf({ network, env }: Job, suffix: string): string {
  const folder = resolve(env.DEPLOYMENTS_DIR || `${CONTRACTS_DIR}deployments`);
  mkdirSync(folder, { recursive: true });
  return `${folder}/${NETWORKS[network].id}${suffix}`;
}

function readJson<T>(path: string): Record<string, T> {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

async function checkChain(job: Job): Promise<void> {
  const { id, name } = NETWORKS[job.network];
  const found = await clientOf(job)
    .getChainId()
    .catch((cause) =>
      Promise.reject(new Error(`No chain answers at ${rpcUrlOf(job)}. Check RPC_URL.`, { cause })),
    );
  if (found !== id) throw new Error(`RPC_URL is chain ${found}, and ${name} is chain ${id}.`);
}

/** Anvil keeps to Ethereum's 24,576 bytes unless it is told otherwise, and BlokzGame needs Celo's limit. */
async function checkCodeSizeLimit(job: Job): Promise<void> {
  const returns30kB = '0x6175305ff3';
  await clientOf(job)
    .call({ data: returns30kB })
    .catch((cause) => {
      throw new Error(
        'This chain refuses large contracts. Start anvil with --code-size-limit 65536.',
        { cause },
      );
    });
}

async function implementationOf(job: Job, proxy: Address): Promise<Address> {
  const word = await clientOf(job).getStorageAt({ address: proxy, slot: IMPLEMENTATION_SLOT });
  return getAddress(slice(word!, 12));
}

/** Broadcasts a script, lets `record` save what it returned, and then verifies its contracts. */
async function runScript(
  job: Job,
  name: string,
  call: string[],
  record: (returned: Contracts) => Promise<void>,
): Promise<void> {
  const isLocal = job.network === 'local';
  const signer = isLocal ? ['--unlocked', '--sender', (await getAddresses(clientOf(job)))[0]!] : [];
  const args = ['script', `script/${name}.s.sol`, '--sig', ...call, '--rpc-url', rpcUrlOf(job)];
  args.push('--broadcast', '--slow', '--non-interactive', ...signer, ...(job.forgeArgs ?? []));
  // The script holds every contract's code, and is never deployed. The chain still checks each one.
  args.push('--code-size-limit', '200000');
  const broadcast = pathOf(job, '.broadcast');
  const key = isLocal ? '' : (job.env.PRIVATE_KEY?.trim() ?? '');
  const env = { FOUNDRY_BROADCAST: broadcast, PRIVATE_KEY: key && `0x${key.replace(/^0x/i, '')}` };
  await forge(args, { env, isQuiet: job.isQuiet });

  const log = `${broadcast}/${name}.s.sol/${NETWORKS[job.network].id}/run-latest.json`;
  const returns = Object.entries(readJson<Record<string, { value: Address }>>(log).returns!);
  await record(Object.fromEntries(returns.map(([key, { value }]) => [key, value])));

  if (isLocal) return;
  if (job.env.ETHERSCAN_API_KEY) await forge([...args, '--resume', '--verify'], { env });
  else console.warn('ETHERSCAN_API_KEY is not set, so the contracts were not verified.');
}

/** Layouts are kept by implementation, so an upgrade is checked against what is really running. */
function saveLayout(job: Job, implementation: Address, layout: StorageLayout): void {
  const path = pathOf(job, '.layouts.json');
  writeFileSync(path, JSON.stringify({ ...readJson(path), [implementation]: layout }));
}

function ownerOf({ env }: Job): Address {
  const owner = env.OWNER?.trim() ?? '';
  if (!isAddress(owner) || BigInt(owner) === 0n) {
    throw new Error(`OWNER must be the address that will own the contracts, but it is "${owner}".`);
  }
  return owner;
}

export async function deploy(job: Job): Promise<Contracts> {
  const isLocal = job.network === 'local';
  const path = pathOf(job, '.json');
  if (!isLocal && existsSync(path)) {
    throw new Error(
      `${path} exists. Upgrade that deployment, or move the file away to start anew.`,
    );
  }
  await checkChain(job);
  if (isLocal) await checkCodeSizeLimit(job);
  const owner = isLocal ? (await getAddresses(clientOf(job)))[0]! : ownerOf(job);
  const layouts = isLocal ? undefined : (job.layouts ?? (await buildLayouts()));

  const call = [
    'run(uint256,address,address,uint256)',
    String(NETWORKS[job.network].id),
    owner,
    owner,
    '172800',
  ];
  await runScript(job, 'Deploy', call, async ({ game, playKeys, duel, trophy, usdc, usdm }) => {
    const contracts = {
      BlokzGame: game!,
      PlayKeys: playKeys,
      BlokzDuel: duel!,
      BlokzTrophy: trophy,
    };
    writeFileSync(path, `${JSON.stringify({ ...contracts, USDC: usdc, USDm: usdm }, null, 2)}\n`);
    if (!layouts) return;
    for (const name of PROXIES)
      saveLayout(job, await implementationOf(job, contracts[name]), layouts[name]);
  });
  return readJson(path);
}

export async function upgrade(job: Job): Promise<void> {
  const contracts = readJson<Address>(pathOf(job, '.json'));
  if (!contracts.BlokzGame) throw new Error(`There is no deployment in ${pathOf(job, '.json')}.`);
  await checkChain(job);

  const layouts = job.layouts ?? (await buildLayouts());
  const known = readJson<StorageLayout>(pathOf(job, '.layouts.json'));
  for (const name of PROXIES) {
    const running = await implementationOf(job, contracts[name]!);
    if (!known[running]) throw new Error(`No storage layout was saved for ${name} at ${running}.`);
    checkUpgrade(name, known[running], layouts[name]);
  }

  const call = ['run(address,address)', contracts.BlokzGame, contracts.BlokzDuel!];
  await runScript(job, 'Upgrade', call, async ({ newGame, newDuel }) => {
    saveLayout(job, newGame!, layouts.BlokzGame);
    saveLayout(job, newDuel!, layouts.BlokzDuel);
  });
}
