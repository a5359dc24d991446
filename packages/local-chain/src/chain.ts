import { getChainTime, type Blokaz } from '@blokaz/sdk';
import { startAnvil, type Anvil } from './anvil.ts';
import { readGenesis, type Genesis } from './genesis.ts';
import { markAsCurrent } from './migration/version.ts';
import { loadState } from './state.ts';

/** What it takes to serve a chain to others. */
export interface LocalChain {
  blokaz: Blokaz;
  addresses: Genesis['addresses'];
  /** Answers a JSON-RPC request, or a batch of them. */
  rpc(request: RequestInit): Promise<Response>;
}

/** Moves the chain's clock up to the present. A clock that was set ahead stays ahead. */
export async function resumeClock({ blokaz, client }: Anvil & LocalChain): Promise<void> {
  const now = Math.max(Math.floor(Date.now() / 1000), (await getChainTime(blokaz)) + 1);
  await client.setNextBlockTimestamp({ timestamp: BigInt(now) });
}

/**
 * Starts a new chain with the contracts on it. It mines a block for each transaction, and is not saved.
 *
 * @param dist The build's output folder.
 */
export async function startChain(dist: URL): Promise<Anvil & LocalChain> {
  const { addresses, accounts } = readGenesis(dist);
  const anvil = await startAnvil();
  const chain = {
    ...anvil,
    addresses,
    blokaz: { client: anvil.client, addresses },
    rpc: (request: RequestInit) => fetch(anvil.url, request),
  };
  await loadState(anvil.client, { accounts, block: null, best_block_number: null });
  await markAsCurrent(anvil.client);
  await resumeClock(chain);
  await anvil.client.mine({ blocks: 1 });
  return chain;
}
