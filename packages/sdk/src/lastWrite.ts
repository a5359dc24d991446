import type { Client } from 'viem';
import { getBlockNumber } from 'viem/actions';
import type { Blokaz } from './blokaz.ts';

/** The block that the chain had reached when each client last finished a write. */
const lastWrites = new WeakMap<Client, Promise<bigint>>();

/**
 * Call this when a write has landed. The index is then not trusted until it has reached that block, so that a
 * player always sees what they just did.
 */
export function noteWrite({ client, server }: Blokaz): void {
  if (!server) return;
  const before = lastWrites.get(client) ?? 0n;
  const now = getBlockNumber(client, { cacheTime: 0 }).catch(() => before);
  lastWrites.set(client, now);
}

export const lastWriteOf = async ({ client }: Blokaz): Promise<bigint> =>
  (await lastWrites.get(client)) ?? 0n;
