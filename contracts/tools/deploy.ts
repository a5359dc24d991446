import { NETWORKS } from '@blokaz/sdk';
import { existsSync } from 'node:fs';
import { deployWith } from './broadcast.ts';
import { formatDelay } from './delay.ts';
import { checkChain, clientOf, implementationOf, type Job } from './job.ts';
import { buildLayouts, PROXIES } from './layout.ts';
import { pathOf, readContracts, saveLayout, writeJson, type Contracts } from './records.ts';
import { readDirectory, readRoles } from './roles.ts';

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
  const { proposer, guardian, delay } = await readRoles(job);
  if (!isLocal && !job.isQuiet) {
    console.log(`Proposer: ${proposer}\nGuardian: ${guardian}\nDelay: ${formatDelay(delay)}`);
  }
  const directory = readDirectory(job);
  const layouts = isLocal ? undefined : (job.layouts ?? (await buildLayouts()));

  const args = [NETWORKS[job.network].id, proposer, guardian, delay, directory].map(String);
  await deployWith(
    job,
    'Deploy',
    ['run(uint256,address,address,uint256,address)', ...args],
    async (made, firstBlock) => {
      const contracts: Contracts = {
        BlokzGame: made.game!,
        PlayKeys: made.playKeys!,
        BlokzDuel: made.duel!,
        BlokzTrophy: made.trophy!,
        USDC: made.usdc!,
        USDm: made.usdm!,
        Forwarder: made.forwarder!,
        Parents: made.parents!,
        Beacon: made.beacon!,
        BlokzArena: made.arena!,
        Fuel: made.fuel!,
        FeeCurrencyDirectory: made.directory!,
        Timelock: made.timelock,
      };
      writeJson(path, contracts);
      writeJson(pathOf(job, '.start.json'), { firstBlock });
      if (!layouts) return;
      for (const name of PROXIES)
        saveLayout(job, await implementationOf(job, contracts[name]), layouts[name]);
    },
  );
  return readContracts(job);
}
