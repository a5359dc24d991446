import type { Blokaz, Wallet } from '@blokaz/sdk';
import { createClient, custom, type Address, type Hex } from 'viem';
import { randomHex32 } from '../../platform/storage/hex.ts';
import { guests } from './guests.ts';
import { playKeys } from './savedPlayKeys.ts';

export async function toWallet({ client }: Blokaz, privateKey: Hex): Promise<Wallet> {
  const { privateKeyToAccount } = await import('./signer.ts');
  const transport = custom(client, { retryCount: 0 });
  return createClient({ account: privateKeyToAccount(privateKey), chain: client.chain, transport });
}

/** A wallet for this device's play key or guest with this address, if there is one. */
export async function findKeyWallet(blokaz: Blokaz, address: Address): Promise<Wallet | undefined> {
  const key = [...playKeys.get().keys, ...guests.get().all].find(
    (found) => found.address === address,
  );
  return key && toWallet(blokaz, key.privateKey);
}

/** A wallet with a random key that is never saved, for signing calls that anyone may make. */
export const makeThrowawayWallet = (blokaz: Blokaz): Promise<Wallet> =>
  toWallet(blokaz, randomHex32());
