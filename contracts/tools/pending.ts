import { gameAbi } from '@blokaz/sdk';
import { rmSync } from 'node:fs';
import { concat, encodeFunctionData, keccak256, type Address, type Hex } from 'viem';
import { deployWith } from './broadcast.ts';
import { forge, readArtifact } from './forge.ts';
import { clientOf, implementationOf, type Job } from './job.ts';
import { buildLayouts, checkUpgrade, PROXIES } from './layout.ts';
import { pathOf, readContracts, readJson, readLayouts, saveLayout, writeJson } from './records.ts';

/** One proxy's part in an upgrade. */
export interface Switch {
  proxy: Address;
  /** The implementation whose layout the new one was checked against. */
  from: Address;
  to: Address;
  /** The owner's call to the proxy. */
  data: Hex;
}

/** An upgrade that is deployed. It is written down before anything is scheduled, so that none is lost. */
export interface Pending {
  version: 1;
  /** Tells whether the source is still what was deployed. */
  codeHash: Hex;
  switches: Switch[];
}

export const pendingPath = (job: Job): string => pathOf(job, '.pending.json');

export const readPending = (job: Job): Pending | undefined => readJson(pendingPath(job));

export function ownerOf(job: Job, proxy: Address): Promise<Address> {
  return clientOf(job).readContract({ address: proxy, abi: gameAbi, functionName: 'owner' });
}

export async function hashCode(): Promise<Hex> {
  await forge(['build', '--skip', 'test/**'], { isQuiet: true });
  // BlokzGame holds only the address of its views, so their code is hashed beside it.
  const names = [...PROXIES, 'BlokzViews'];
  return keccak256(concat(names.map((name) => readArtifact(name).bytecode)));
}

/** Checks the source against the running code, deploys it, and records it as pending. */
export async function prepareUpgrade(job: Job): Promise<Pending> {
  const contracts = readContracts(job);
  const layouts = job.layouts ?? (await buildLayouts());
  const running = await Promise.all(PROXIES.map((name) => implementationOf(job, contracts[name])));
  for (const [index, name] of PROXIES.entries()) {
    const layout = readLayouts(job)[running[index]!];
    if (!layout) throw new Error(`No storage layout was saved for ${name} at ${running[index]}.`);
    checkUpgrade(name, layout, layouts[name]);
  }
  const codeHash = await hashCode();

  const call = ['run(address)', contracts.BlokzGame];
  await deployWith(job, 'Upgrade', call, ({ newGame, newDuel }) => {
    const switches = PROXIES.map((name, index) => {
      const to = { BlokzGame: newGame!, BlokzDuel: newDuel! }[name];
      saveLayout(job, to, layouts[name]);
      const data = encodeFunctionData({
        abi: gameAbi,
        functionName: 'upgradeToAndCall',
        args: [to, '0x'],
      });
      return { proxy: contracts[name], from: running[index]!, to, data };
    });
    writeJson(pendingPath(job), { version: 1, codeHash, switches } satisfies Pending);
  });
  return readPending(job)!;
}

/** The switches that are yet to be made. */
export async function findRemaining(job: Job, { switches }: Pending): Promise<Switch[]> {
  const remaining = [];
  for (const step of switches) {
    const running = await implementationOf(job, step.proxy);
    if (running === step.from) remaining.push(step);
    else if (running !== step.to) {
      throw new Error(
        `${step.proxy} now runs ${running}, which the pending upgrade was not checked against. Cancel that upgrade if it is scheduled, and delete ${pendingPath(job)}.`,
      );
    }
  }
  return remaining;
}

/** Forgets a pending upgrade that the proxies now run, and says what changed. */
export function closeUpgrade(job: Job, { switches }: Pending): string {
  rmSync(pendingPath(job));
  const lines = switches.map(({ to }, index) => `${PROXIES[index]} runs ${to}.`);
  return ['The upgrade is done.', ...lines, 'Commit the deployments folder.'].join('\n');
}
