import { gameAbi as abi } from '@blokaz/sdk';
import { parseEther, type Address } from 'viem';
import {
  getAddresses,
  getBalance,
  getCode,
  readContract,
  waitForTransactionReceipt,
  writeContract,
} from 'viem/actions';
import type { Anvil } from './anvil.ts';
import { resumeClock, type LocalChain } from './chain.ts';
import { readGenesis } from './genesis.ts';

/** Gives a proxy the guardian that a new chain has. It acts as the owner, who may by now be anyone. */
async function reinitialize(
  { client, addresses }: Anvil & LocalChain,
  proxy: Address,
): Promise<void> {
  const guardian = (await getAddresses(client)).at(-1)!;
  const address = await readContract(client, { address: proxy, abi, functionName: 'owner' });
  const balance = await getBalance(client, { address });

  await client.impersonateAccount({ address });
  await client.setBalance({ address, value: parseEther('1000') });
  const hash = await writeContract(client, {
    chain: null,
    account: address,
    address: proxy,
    abi,
    functionName: 'reinitialize',
    args: [addresses.PlayKeys, guardian],
  });
  await waitForTransactionReceipt(client, { hash });
  await client.setBalance({ address, value: balance });
  await client.stopImpersonatingAccount({ address });
}

/**
 * A saved chain keeps its storage and takes this release's code, as an upgrade would have it.
 * Nothing is saved until it has finished, so a crash leaves no chain half upgraded.
 */
export async function upgradeChain(chain: Anvil & LocalChain, dist: URL): Promise<void> {
  const { client, addresses } = chain;
  const isFirstRelease = !(await getCode(client, { address: addresses.Forwarder }));
  for (const [address, { code }] of Object.entries(readGenesis(dist).accounts)) {
    await client.setCode({ address: address as Address, bytecode: code });
  }
  if (!isFirstRelease) return;

  await resumeClock(chain);
  for (const address of [addresses.BlokzGame, addresses.BlokzDuel]) {
    // A proxy that its owner has pointed at code of their own has not taken ours, and is left to them.
    const forwarder = await readContract(client, {
      address,
      abi,
      functionName: 'trustedForwarder',
    }).catch(() => undefined);
    if (forwarder === addresses.Forwarder) await reinitialize(chain, address);
  }
}
