import {
  getUnsettled,
  listDuels,
  type Blokaz,
  type Bookmarks,
  type Duel,
  type Unsettled,
} from '@blokaz/sdk';
import * as v from 'valibot';
import type { Address } from 'viem';
import { hexSchema } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';
import { deploymentOf } from '../reading/connection.ts';

const bookmark = v.object({ count: v.number(), open: v.array(v.number()) });
const purse = v.object({ ledger: v.picklist(['BlokzGame', 'BlokzDuel']), token: hexSchema });

/** How far each player's history has been read. This is only a cache: without it, the history is read again. */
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

export function keepBookmarks(blokaz: Blokaz, player: Address, marks: Bookmarks): void {
  const name = nameOf(blokaz, player);
  bookmarks.update(({ byPlayer }) => ({ version: 1, byPlayer: { ...byPlayer, [name]: marks } }));
}

/** All that a player has at stake or can claim, and the duels that they are challenged to. */
export async function readUnsettled(
  blokaz: Blokaz,
  player: Address,
): Promise<Unsettled & { challenges: Duel[] }> {
  const [unsettled, { items }] = await Promise.all([
    getUnsettled(blokaz, { player, bookmarks: bookmarks.get().byPlayer[nameOf(blokaz, player)] }),
    listDuels(blokaz, { list: 'challenges', player }),
  ]);
  return { ...unsettled, challenges: items };
}
