import { getAddress, slice, type Address } from 'viem';
import { getStorageAt } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';

/** The storage slot in which an ERC-1967 proxy keeps its implementation's address. */
const SLOT = '0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc';

/** The contract whose code a proxy runs. An upgrade changes it. */
export async function getImplementation(
  { client }: Pick<Blokaz, 'client'>,
  proxy: Address,
): Promise<Address> {
  const word = await getStorageAt(client, { address: proxy, slot: SLOT });
  return getAddress(slice(word!, 12));
}
