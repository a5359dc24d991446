import { REVIEW_VERSION, type Measure } from '@blokaz/engine';
import { TOURNAMENT_LIMITS } from '@blokaz/sdk';
import { and, desc, eq, inArray, isNull, lt, ne, or, sql } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { reviews } from '../../db/schema/coach.ts';
import { games, tournaments } from '../../db/schema/indexer.ts';
import type { GameRow } from '../../indexer/games.ts';

/** A claim expires after this long, so that a game is retried if its instance died or could not read it. */
const CLAIM = sql`interval '10 minutes'`;

export interface Claim {
  game: GameRow;
  claimedAt: string;
}

/**
 * Claims one finished game that has no review of the current version. Games never reviewed come first, newest first.
 */
export async function claimGame(
  db: Db,
  now: { block: bigint; time: number },
): Promise<Claim | undefined> {
  // A Live game that nobody closes stays `active`, so it also counts as over once no more turns can be played.
  const isOver = or(
    ne(games.status, 'active'),
    lt(games.lastBlock, now.block - BigInt(TOURNAMENT_LIMITS.turnBlocks)),
    lt(tournaments.endTime, now.time - TOURNAMENT_LIMITS.grace),
  );
  const isFree = or(isNull(reviews.claimedAt), lt(reviews.claimedAt, sql`now() - ${CLAIM}`));
  const next = db
    .select({ gameId: reviews.gameId })
    .from(reviews)
    .innerJoin(games, eq(games.id, reviews.gameId))
    .leftJoin(tournaments, eq(tournaments.id, games.tournamentId))
    .where(and(lt(reviews.version, REVIEW_VERSION), isFree, isOver))
    .orderBy(reviews.version, desc(reviews.gameId))
    .limit(1)
    .for('update', { of: reviews, skipLocked: true });
  const [claimed] = await db
    .update(reviews)
    .set({ claimedAt: sql`now()` })
    .where(eq(reviews.gameId, next))
    .returning();
  if (!claimed) return undefined;
  // The game is read after the claim. If it changes later, the indexer cancels the claim, so no stale review is
  // saved.
  const [game] = await db.select().from(games).where(eq(games.id, claimed.gameId));
  return game && { game, claimedAt: claimed.claimedAt! };
}

/** Releases a claim, and saves its result if there is one. Does nothing if the game has changed meanwhile. */
export async function settleClaim(db: Db, claim: Claim, measure?: Measure): Promise<void> {
  await db
    .update(reviews)
    .set({ claimedAt: null, ...(measure && { ...measure, isNews: true }) })
    .where(and(eq(reviews.gameId, claim.game.id), eq(reviews.claimedAt, claim.claimedAt)));
}

/** Adds its game's review to each row, or `null` if the game has none of the current version. */
export async function withReviews<Row extends { gameId: bigint }>(
  db: Db,
  rows: Row[],
): Promise<(Row & { review: Measure | null })[]> {
  const { gameId, version, accuracy, trios } = reviews;
  const isAsked = inArray(
    gameId,
    rows.map((row) => row.gameId),
  );
  const found = await db
    .select({ gameId, review: { version, accuracy, trios } })
    .from(reviews)
    .where(and(isAsked, eq(version, REVIEW_VERSION)));
  const byGame = new Map(found.map((one) => [one.gameId, one.review]));
  return rows.map((row) => ({ ...row, review: byGame.get(row.gameId) ?? null }));
}
