import { DAY } from '@blokaz/look';
import { and, eq, inArray, isNull, lt, ne, or } from 'drizzle-orm';
import { arenaSeats } from '../db/schema/arena.ts';
import { relays, reserves } from '../db/schema/sponsor.ts';
import { withBooks } from './books.ts';
import type { Context } from './context.ts';

const KEEP_DAYS = 35;

/** Forgets old requests, and old reserves with theirs. An open reserve needs all of its own. */
export async function prune(context: Context): Promise<void> {
  const { day, now } = await context.readHead();
  const isOld = and(eq(reserves.isOpen, false), lt(reserves.changedAt, now - KEEP_DAYS * DAY));
  await withBooks(context.db, async (tx) => {
    const ofOldReserve = inArray(
      relays.reserveId,
      tx.select({ id: reserves.id }).from(reserves).where(isOld),
    );
    const isSpent = and(
      isNull(relays.reserveId),
      lt(relays.day, day - KEEP_DAYS),
      ne(relays.state, 'open'),
    );
    await tx.delete(relays).where(or(ofOldReserve, isSpent));
    await tx.delete(reserves).where(isOld);
    await tx.delete(arenaSeats).where(lt(arenaSeats.day, day - KEEP_DAYS));
  });
}
