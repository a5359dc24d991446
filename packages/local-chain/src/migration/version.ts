// The version is stored in the chain's own state, so that the two are always saved together.
import { hexToNumber, keccak256, slice, toHex, zeroHash, type TestClient } from 'viem';
import { getCode, getStorageAt } from 'viem/actions';
import type { Genesis } from '../genesis.ts';
import { STEPS } from './steps.ts';

export const CURRENT_VERSION = STEPS.length + 1;

/** An account for which nobody has a key. Its first storage slot holds the version. */
const address = slice(keccak256(toHex('Blokaz local chain version')), 12);

export async function readVersion(client: TestClient, { addresses }: Genesis): Promise<number> {
  const marked = hexToNumber((await getStorageAt(client, { address, slot: zeroHash }))!);
  if (marked > 0) return marked;
  // The first two versions store no version number. Only the second has a forwarder.
  return (await getCode(client, { address: addresses.Forwarder })) ? 2 : 1;
}

export async function markAsCurrent(client: TestClient): Promise<void> {
  // Give the account a nonce, since the EVM may delete an account that has storage and nothing else.
  await client.setNonce({ address, nonce: 1 });
  await client.setStorageAt({ address, index: 0, value: toHex(CURRENT_VERSION, { size: 32 }) });
}
