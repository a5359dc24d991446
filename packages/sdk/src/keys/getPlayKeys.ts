import type { Address, Hex } from 'viem';
import { readContract } from 'viem/actions';
import { keysContract, type Blokaz } from '../blokaz.ts';
import { readAll } from '../paging.ts';

/** Every key that a player has authorised, newest first. */
export function getPlayKeys(
  blokaz: Blokaz,
  player: Address,
): Promise<{ key: Address; scope: Hex; expiry: number; revoked: boolean }[]> {
  return readAll(async (cursor) => {
    const [page, next] = await readContract(blokaz.client, {
      ...keysContract(blokaz),
      functionName: 'getKeys',
      args: [player, cursor, 50n],
    });
    return { items: page.map((grant) => ({ ...grant, expiry: Number(grant.expiry) })), next };
  });
}
