import { getImplementation, NETWORKS, rpcTransport, type NetworkName } from '@blokaz/sdk';
import { createPublicClient, type Address, type PublicClient } from 'viem';
import type { Layouts } from './layout.ts';

/** One run of a deploy, upgrade or execute command. */
export interface Job {
  network: NetworkName;
  env: Record<string, string | undefined>;
  /** Passed on to forge, such as `--account` or `--ledger`. */
  forgeArgs?: string[];
  isQuiet?: boolean;
  /** The source's layouts, if they have been built already. */
  layouts?: Layouts;
}

export function rpcUrlOf({ network, env }: Job): string {
  return env.RPC_URL?.trim() || NETWORKS[network].rpcUrls.default.http[0]!;
}

export function clientOf(job: Job): PublicClient {
  return createPublicClient({ transport: rpcTransport([rpcUrlOf(job)]) });
}

export async function checkChain(job: Job): Promise<void> {
  const { id, name } = NETWORKS[job.network];
  const found = await clientOf(job)
    .getChainId()
    .catch((cause) =>
      Promise.reject(
        new Error(
          `No chain answers at ${rpcUrlOf(job).replace(/^.*?\/\/(?:.*@)?([^/?]*).*/, '$1')}. Check RPC_URL.`,
          { cause },
        ),
      ),
    );
  if (found !== id) throw new Error(`RPC_URL is chain ${found}, and ${name} is chain ${id}.`);
}

export const implementationOf = (job: Job, proxy: Address): Promise<Address> =>
  getImplementation({ client: clientOf(job) }, proxy);
