// The indexer's part in the coach's reviews: it queues the games that need one, and announces those that are
// finished.
import { and, eq, inArray } from 'drizzle-orm';
import { forBatches } from '../db/batches.ts';
import type { Db } from '../db/database.ts';
import { reviews } from '../db/schema/coach.ts';
import { bests, games } from '../db/schema/indexer.ts';
import type { GameRow } from './games.ts';

/**
 * Deletes the reviews of games that have changed, which also cancels any claim on them, and queues those games again.
 */
export async function resetReviews(tx: Db, gameIds: bigint[], rows: GameRow[]): Promise<void> {
  // Arena games are not reviewed, since the coach does not model the loss of pieces that were not placed.
  const played = rows
    .filter(({ moveCount, format }) => moveCount > 0 && format !== 'arena')
    .map(({ id }) => ({ gameId: id }));
  await forBatches(gameIds, (some) => tx.delete(reviews).where(inArray(reviews.gameId, some)));
  await forBatches(played, (some) => tx.insert(reviews).values(some));
}

/** The topics of the reviews that have been saved since the last call. */
export async function takeReviewTopics(tx: Db): Promise<string[]> {
  const told = tx
    .$with('told')
    .as(
      tx
        .update(reviews)
        .set({ isNews: false })
        .where(eq(reviews.isNews, true))
        .returning({ gameId: reviews.gameId }),
    );
  const rows = await tx
    .with(told)
    .select({ id: games.id, tournamentId: games.tournamentId, week: bests.week })
    .from(told)
    .innerJoin(games, eq(games.id, told.gameId))
    .leftJoin(bests, and(eq(bests.player, games.player), eq(bests.gameId, games.id)));
  return rows.flatMap(({ id, tournamentId, week }) => [
    `game:${id}`,
    ...(tournamentId > 0n ? [`tournament:${tournamentId}`] : []),
    ...(week === null ? [] : [`week:${week}`]),
  ]);
}
