import { and, eq, gt, ne, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { choices, lookers, type Kind } from '../../db/schema/notifications.ts';

/** How long a duel counts as on screen after the app says that it is. The app repeats that every 15 seconds. */
const LOOK_MS = 25_000;

export type Kinds = Record<Kind, boolean>;

const USUAL: Kinds = {
  turn: true,
  challenge: true,
  tournament: true,
  prize: true,
  passed: true,
  streak: false,
};

export async function findKinds(db: Db, player: Address): Promise<Kinds> {
  const [row] = await db.select().from(choices).where(eq(choices.player, player));
  return { ...USUAL, ...row?.kinds };
}

export async function changeKinds(db: Db, player: Address, kinds: Partial<Kinds>): Promise<void> {
  await db
    .insert(choices)
    .values({ player, kinds })
    .onConflictDoUpdate({
      target: choices.player,
      set: { kinds: sql`${choices.kinds} || excluded.kinds` },
    });
}

export async function noteLooking(
  db: Db,
  player: Address,
  { duelId, isLooking }: { duelId: bigint; isLooking: boolean },
): Promise<void> {
  const looksUntil = Date.now() + LOOK_MS;
  // A player looks at one duel at a time.
  if (!isLooking)
    return void (await db
      .delete(lookers)
      .where(and(eq(lookers.player, player), eq(lookers.duelId, duelId))));
  await db.delete(lookers).where(and(eq(lookers.player, player), ne(lookers.duelId, duelId)));
  await db
    .insert(lookers)
    .values({ player, duelId, looksUntil })
    .onConflictDoUpdate({ target: [lookers.player, lookers.duelId], set: { looksUntil } });
}

export async function isLookingAt(db: Db, player: Address, duelId: bigint): Promise<boolean> {
  const isTheirs = and(eq(lookers.player, player), eq(lookers.duelId, duelId));
  return (await db.$count(lookers, and(isTheirs, gt(lookers.looksUntil, Date.now())))) > 0;
}
