// Gives the games that only the server has checked their rows in the index, beside the chain's.
import { weekOf } from '@blokaz/api';
import { RANKED_MOVE_LIMIT, RULES_VERSION } from '@blokaz/engine';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { zeroHash, type Address } from 'viem';
import { forBatches, inBatches } from '../db/batches.ts';
import { LOCKS, type Db } from '../db/database.ts';
import { signedGames } from '../db/schema/classic.ts';
import { events, games } from '../db/schema/indexer.ts';
import { marks } from '../db/schema/moderation.ts';
import { groupBy } from '../groupBy.ts';
import type { GameRow } from './games.ts';
import { blockOf } from './logs.ts';
import { resetReviews } from './reviews.ts';
import { refreshBests } from './weeks.ts';

type Signed = typeof signedGames.$inferSelect;

/** Holds the index still until the transaction ends. */
export async function lockIndex(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.index})`);
}

/** The ids of the chain's games on these deals. */
export async function findRecorded(db: Db, deals: bigint[]): Promise<Map<bigint, bigint>> {
  const found = await inBatches(deals, (some) =>
    db
      .select()
      .from(events)
      .where(
        inArray(
          events.subject,
          some.map((deal) => `deal:${deal}`),
        ),
      ),
  );
  return new Map(found.map(({ args }) => [args.dealSeed as bigint, args.gameId as bigint]));
}

function toRow({ id, player, game, time, scoredIn }: Signed, isHidden: boolean): GameRow {
  const { score, moveCount } = game;
  const block = blockOf(scoredIn);
  return {
    id,
    player,
    score,
    moveCount,
    status: isHidden ? 'rejected' : 'submitted',
    format: 'ranked',
    rulesVersion: RULES_VERSION,
    tournamentId: 0n,
    moveLimit: RANKED_MOVE_LIMIT,
    seedHash: zeroHash,
    salt: zeroHash,
    startBlock: block,
    lastBlock: block,
    updatedAt: time,
    scoredIn: isHidden ? null : scoredIn,
  };
}

/** Makes their rows and their players' bests again, without these games' own if `areGone`. The index must be locked. */
async function place(tx: Db, some: Signed[], areGone: boolean): Promise<void> {
  const ids = some.map(({ id }) => id);
  const recorded = await findRecorded(
    tx,
    some.map(({ deal }) => deal),
  );
  const hidden = await tx
    .select()
    .from(marks)
    .where(and(eq(marks.kind, 'game'), inArray(marks.target, ids.map(String))));
  const rows = some
    .filter(({ deal }) => !areGone && !recorded.has(deal))
    .map((one) =>
      toRow(
        one,
        hidden.some(({ target }) => target === String(one.id)),
      ),
    );
  await tx.delete(games).where(inArray(games.id, ids));
  if (rows.length > 0) await tx.insert(games).values(rows);
  await resetReviews(tx, ids, rows);
  for (const [week, inWeek] of groupBy(some, ({ game }) => game.week))
    await refreshBests(
      tx,
      week,
      inWeek.map(({ player }) => player),
    );
}

/** Call it with the index locked, whenever games have come, been hidden or shown, or had their deals recorded or dropped. */
export async function placeSigned(tx: Db, where?: SQL): Promise<void> {
  const ids = await tx
    .update(signedGames)
    .set({ isNews: true })
    .where(where)
    .returning({ id: signedGames.id });
  await forBatches(ids, async (some) => {
    const isAmong = inArray(
      signedGames.id,
      some.map(({ id }) => id),
    );
    await place(tx, await tx.select().from(signedGames).where(isAmong), false);
  });
}

export async function forgetSigned(db: Db, player: Address): Promise<void> {
  await db.transaction(async (tx) => {
    await lockIndex(tx);
    const gone = await tx.delete(signedGames).where(eq(signedGames.player, player)).returning();
    await forBatches(gone, (some) => place(tx, some, true));
  });
}

/** The topics of the games that have been placed since the last call. */
export async function takeSignedTopics(tx: Db): Promise<string[]> {
  const { id, player, time } = signedGames;
  const news = await tx
    .update(signedGames)
    .set({ isNews: false })
    .where(eq(signedGames.isNews, true))
    .returning({ id, player, time });
  return [
    ...new Set(
      news.flatMap((one) => [`game:${one.id}`, `player:${one.player}`, `week:${weekOf(one.time)}`]),
    ),
  ];
}
