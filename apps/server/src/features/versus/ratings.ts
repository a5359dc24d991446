import { FIRST_RATING } from '@blokaz/look';
import { and, eq, isNotNull, isNull, ne, sql } from 'drizzle-orm';
import glicko2 from 'glicko2-lite';
import type { Address } from 'viem';
import { LOCKS, type Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { matches, ratings, type MatchRow } from '../../db/schema/versus.ts';
import { outcomeOf } from './turns.ts';

export type Rating = typeof ratings.$inferSelect;

const UNRATED = {
  rating: FIRST_RATING,
  deviation: 350,
  volatility: 0.06,
  count: 0,
  won: 0,
  lost: 0,
};
const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** Of one person's ratings, the one that they go by comes first. */
export const byUse = (a: Rating, b: Rating): number =>
  b.count - a.count || a.player.localeCompare(b.player);

/** Each account's rating, with the one that the person goes by first. There is always one. */
export async function findRatings(db: Db, family: Address[]): Promise<[Rating, ...Rating[]]> {
  const [first, ...rest] = (
    await db.select().from(ratings).where(isOneOf(ratings.player, family))
  ).sort(byUse);
  return [first ?? { ...UNRATED, player: family[0]! }, ...rest];
}

/** Runs work that changes a person's seats or rating, one request at a time across all instances. */
export function asPerson<Result>(
  db: Db,
  player: Address,
  work: (tx: Db, family: Address[]) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    const family = await findFamily(tx, [player]);
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.versus}, hashtext(${family[0]}))`);
    return work(tx, family);
  });
}

/** A rated match that is over, and has not moved its player's rating yet. */
export const isUndecided = and(
  isNull(matches.ratingAfter),
  isNull(matches.lapsesAt),
  ne(matches.pool, 'challenge'),
  isNotNull(matches.player),
)!;

/** Moves a player's rating by a match, if its result is certain and has not moved it before. The opponent's stays. */
export async function rate(db: Db, game: MatchRow, opponent: MatchRow): Promise<void> {
  const outcome = outcomeOf(game, opponent);
  if (!outcome || !game.player || game.pool === 'challenge' || game.ratingAfter !== null) return;
  await asPerson(db, game.player, async (tx, family) => {
    const [before] = await findRatings(tx, family);
    const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, [
      [opponent.rating, opponent.deviation, POINTS[outcome]],
    ]);
    const after = {
      player: before.player,
      rating,
      deviation: rd,
      volatility: vol,
      count: before.count + 1,
      won: before.won + Number(outcome === 'won'),
      lost: before.lost + Number(outcome === 'lost'),
    };
    const decided = await tx
      .update(matches)
      .set({
        ratingBefore: before.rating,
        ratingAfter: rating,
        ratedCount: after.count,
        changedAt: Date.now(),
      })
      .where(and(eq(matches.id, game.id), eq(matches.player, game.player!), isUndecided))
      .returning({ id: matches.id });
    if (decided.length > 0)
      await tx
        .insert(ratings)
        .values(after)
        .onConflictDoUpdate({ target: ratings.player, set: after });
  });
}
