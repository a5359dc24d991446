import type { Blokaz, Wallet } from '@blokaz/sdk';
import { createClient, custom, type Address } from 'viem';
import { guests } from '../stores/guests.ts';
import { playKeys } from '../stores/playKeys.ts';

/** Signs as this device's play key or guest with this address. */
export async function findKeyWallet(
  { client }: Blokaz,
  address: Address,
): Promise<Wallet | undefined> {
  const key = [...playKeys.get().keys, ...guests.get().all].find(
    (found) => found.address === address,
  );
  if (!key) return undefined;
  const { privateKeyToAccount } = await import('./signer.ts');
  const transport = custom(client, { retryCount: 0 });
  return createClient({
    account: privateKeyToAccount(key.privateKey),
    chain: client.chain,
    transport,
  });
}
