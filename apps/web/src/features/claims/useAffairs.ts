import { isVoid, type Blokaz, type Duel, type Unsettled } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Address } from 'viem';
import { keepBookmarks, readUnsettled } from '../../chain/money/unsettled.ts';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';

export type Affairs = Unsettled & {
  challenges: Duel[];
  /** Arenas that can be settled while this player's turns are unopened. Claiming now would leave those turns out. */
  shutArenas: bigint[];
};

async function findShutArenas(
  blokaz: Blokaz,
  { tournaments }: Unsettled,
  player: Address,
): Promise<bigint[]> {
  const ripe = tournaments.filter(
    (one) => one.terms.format === 'arena' && one.canFinalize && !isVoid(one),
  );
  if (ripe.length === 0) return [];
  const { findShutTurns } = await import('../tournaments/arena/ownSeat.ts');
  const shut = await Promise.all(ripe.map(({ id }) => findShutTurns(blokaz, id, player)));
  return ripe.filter((_, index) => shut[index]).map(({ id }) => id);
}

/** What is unsettled for a player, without the dues from `shutArenas`, which they should not claim yet. */
export async function readAffairs(blokaz: Blokaz, player: Address): Promise<Affairs> {
  const unsettled = await readUnsettled(blokaz, player);
  const shutArenas = await findShutArenas(blokaz, unsettled, player);
  const dues = unsettled.dues.filter(({ tournament }) => !shutArenas.includes(tournament.id));
  return { ...unsettled, dues, shutArenas };
}

export function useAffairs(player: Address | undefined): UseQueryResult<Affairs> {
  const blokaz = useBlokaz();
  const query = useRead(['affairs', player], () => readAffairs(blokaz, player!), {
    enabled: player !== undefined,
    isLive: true,
  });
  const marks = query.data?.bookmarks;
  useEffect(() => marks && keepBookmarks(blokaz, player!, marks), [blokaz, player, marks]);
  return query;
}
