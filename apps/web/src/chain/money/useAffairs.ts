import {
  getUnsettled,
  isVoid,
  listDuels,
  type Blokaz,
  type Bookmarks,
  type Duel,
  type Unsettled,
} from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import * as v from 'valibot';
import type { Address } from 'viem';
import { deploymentOf } from '../reading/connection.ts';
import { useBlokaz, useRead } from '../reading/useRead.ts';
import { hexSchema } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

const bookmark = v.object({ count: v.number(), open: v.array(v.number()) });
const purse = v.object({ ledger: v.picklist(['BlokzGame', 'BlokzDuel']), token: hexSchema });

/** How far each player's history has been read. Losing this costs only one long read. */
const bookmarks = saved(
  'bookmarks',
  v.object({
    version: v.literal(1),
    byPlayer: v.record(
      v.string(),
      v.object({ tournaments: bookmark, duels: bookmark, purses: v.array(purse) }),
    ),
  }),
  { version: 1, byPlayer: {} },
);

const nameOf = (blokaz: Blokaz, player: Address): string => `${deploymentOf(blokaz)}:${player}`;

function keep(name: string, marks: Bookmarks): void {
  bookmarks.update(({ byPlayer }) => ({ version: 1, byPlayer: { ...byPlayer, [name]: marks } }));
}

export type Affairs = Unsettled & {
  challenges: Duel[];
  /** The Arenas that have stopped waiting for turns which this device holds. A claim would settle them without those. */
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
  const { findShutTurns } = await import('../../features/claims/secrets.ts');
  const shut = await Promise.all(ripe.map(({ id }) => findShutTurns(blokaz, id, player)));
  return ripe.filter((_, index) => shut[index]).map(({ id }) => id);
}

/** All that a player has at stake or can claim, and the duels that they are challenged to. */
export async function readAffairs(blokaz: Blokaz, player: Address): Promise<Affairs> {
  const [unsettled, { items }] = await Promise.all([
    getUnsettled(blokaz, { player, bookmarks: bookmarks.get().byPlayer[nameOf(blokaz, player)] }),
    listDuels(blokaz, { list: 'challenges', player }),
  ]);
  const shutArenas = await findShutArenas(blokaz, unsettled, player);
  const dues = unsettled.dues.filter(({ tournament }) => !shutArenas.includes(tournament.id));
  return { ...unsettled, dues, shutArenas, challenges: items };
}

export function useAffairs(player: Address | undefined): UseQueryResult<Affairs> {
  const blokaz = useBlokaz();
  const query = useRead(['affairs', player], () => readAffairs(blokaz, player!), {
    enabled: player !== undefined,
    isLive: true,
  });
  const marks = query.data?.bookmarks;
  useEffect(() => marks && keep(nameOf(blokaz, player!), marks), [blokaz, player, marks]);
  return query;
}
