import { zeroAddress, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { duelContract, type Blokaz, type Page } from '../blokaz.ts';
import { fillPage } from '../paging.ts';
import { toDuel, type Duel } from './duel.ts';

const LISTS = ['open', 'challenges', 'own'] as const;

/**
 * Lists the duels that anyone can join (`open`), that name the player as opponent (`challenges`), or that
 * the player has staked in (`own`).
 */
export function listDuels(
  blokaz: Blokaz,
  {
    list,
    player = zeroAddress,
    cursor = 0n,
  }: { list: (typeof LISTS)[number]; player?: Address; cursor?: bigint },
): Promise<Page<Duel>> {
  return fillPage(cursor, async (from, limit) => {
    const [ids, duels, next] = await readContract(blokaz.client, {
      ...duelContract(blokaz),
      functionName: 'getDuels',
      args: [LISTS.indexOf(list), player, from, limit],
    });
    return { items: ids.map((id, index) => toDuel(id, duels[index]!)), next };
  });
}
