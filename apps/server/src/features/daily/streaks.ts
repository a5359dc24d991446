import { countStreak } from '@blokaz/look';
import { and, eq, gt, inArray, notExists, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import { dailyTries } from '../../db/schema/daily.ts';
import { today } from './days.ts';
import { findFirstTries } from './tries.ts';

/** A player's streak in days, by the app's rule, from the tries that have reached the server. */
export async function findStreak(db: Db, player: Address): Promise<number> {
  const tries = await findFirstTries(db, await findFamily(db, [player]));
  return countStreak(tries, { day: today(), date: today(tries[0]?.utcOffset) });
}

interface Page {
  /** Only these players, or those that a query of one column selects. */
  among?: Address[] | SQLWrapper;
  /** The last player of the page before. */
  after?: Address;
  limit?: number;
}

/** The players who played yesterday's Daily and not yet today's, in order of address. */
export async function findStreaksAtRisk(
  db: Db,
  { among, after, limit = 1000 }: Page = {},
): Promise<Address[]> {
  const day = today();
  const next = alias(dailyTries, 'next');
  const isToday = and(eq(next.player, dailyTries.player), eq(next.day, day));
  const rows = await db
    .select({ player: dailyTries.player })
    .from(dailyTries)
    .where(
      and(
        eq(dailyTries.day, day - 1),
        among && inArray(dailyTries.player, among),
        after && gt(dailyTries.player, after),
        notExists(db.select().from(next).where(isToday)),
      ),
    )
    .orderBy(dailyTries.player)
    .limit(limit);
  return rows.map(({ player }) => player);
}
