import type { Address, TestClient } from 'viem';
import { readGenesis } from '../genesis.ts';
import { dumpState, restoreState, unpackState } from '../state.ts';
import { STEPS } from './steps.ts';
import { CURRENT_VERSION, markAsCurrent, readVersion } from './version.ts';

/**
 * Gives the chain in anvil this release's code, and the storage and logs that the code expects. It saves
 * nothing, so a crash leaves no folder half upgraded.
 *
 * The folder's ticks must have been mined again first, since their hashes depend on the old state.
 */
export async function upgradeChain(client: TestClient, dist: URL): Promise<void> {
  const genesis = readGenesis(dist);
  const version = await readVersion(client, genesis);
  if (version > CURRENT_VERSION)
    throw new Error(
      'The saved chain is from a newer release of Blokaz. It has been left as it is. Use that release, or start a new chain in another folder with --data.',
    );

  if (version < CURRENT_VERSION) {
    const state = unpackState(await dumpState(client));
    for (const step of STEPS.slice(version - 1)) step(state, genesis);
    await restoreState(client, state);
    await markAsCurrent(client);
  }
  for (const [address, { code }] of Object.entries(genesis.accounts))
    await client.setCode({ address: address as Address, bytecode: code });
}
