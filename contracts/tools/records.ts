// The deployments folder holds, for each chain id:
//   <id>.json          the addresses in use, which the server and the build read
//   <id>.start.json    the block of the deployment's first transaction, which the server reads
//   <id>.layouts.json  the storage layout of every implementation that was deployed
//   <id>.pending.json  an upgrade that is deployed, until the proxies run it
//   <id>.broadcast/    forge's logs
import { NETWORKS, type Addresses } from '@blokaz/sdk';
import type { StorageLayout } from '@openzeppelin/upgrades-core';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Address } from 'viem';
import { CONTRACTS_DIR } from './forge.ts';
import type { Job } from './job.ts';

export type Contracts = Addresses &
  Record<'USDC' | 'USDm' | 'Forwarder' | 'Parents' | 'Beacon' | 'BlokzArena', Address> &
  Record<'Fuel' | 'FeeCurrencyDirectory', Address> & {
    /** A local chain with no delay has none. */
    Timelock?: Address;
  };

export function pathOf({ network, env }: Job, suffix: string): string {
  const folder = resolve(env.DEPLOYMENTS_DIR || `${CONTRACTS_DIR}deployments`);
  mkdirSync(folder, { recursive: true });
  return `${folder}/${NETWORKS[network].id}${suffix}`;
}

export function readJson<T>(path: string): T | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path} is damaged. Put back the committed copy.`, { cause });
  }
}

export function writeJson(path: string, value: object): void {
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function readContracts(job: Job): Contracts {
  const contracts = readJson<Contracts>(pathOf(job, '.json'));
  if (!contracts?.BlokzGame) throw new Error(`There is no deployment in ${pathOf(job, '.json')}.`);
  return contracts;
}

/** Layouts are kept by implementation, so an upgrade is checked against what is really running. */
export function readLayouts(job: Job): Record<Address, StorageLayout> {
  return readJson(pathOf(job, '.layouts.json')) ?? {};
}

export function saveLayout(job: Job, implementation: Address, layout: StorageLayout): void {
  const layouts = { ...readLayouts(job), [implementation]: layout };
  writeFileSync(pathOf(job, '.layouts.json'), JSON.stringify(layouts));
}
