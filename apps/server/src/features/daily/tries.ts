import { DAILY_MOVE_LIMIT } from '@blokaz/api';
import { playReplay, ReplayError, RULES_VERSION, type Move } from '@blokaz/engine';
import { refusal } from '../../http/refusal.ts';

import { and, desc, eq, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { dailyScores, dailyTries } from '../../db/schema/daily.ts';
import { requireOpen } from './days.ts';

export type Try = typeof dailyTries.$inferSelect;
type Result = Pick<Try, 'score' | 'moveCount' | 'lines'>;

function replay(day: number, moves: Move[]): Result {
  try {
    const game = { rulesVersion: RULES_VERSION, deal: BigInt(day), moves };
    const { score, totalLines } = playReplay(game, DAILY_MOVE_LIMIT);
    return { score, moveCount: moves.length, lines: totalLines };
  } catch (error) {
    throw error instanceof ReplayError ? refusal('illegal-move', { detail: error.message }) : error;
  }
}

async function tally(db: Db, { day, score }: Try, change: 1 | -1): Promise<void> {
  await db
    .insert(dailyScores)
    .values({ day, score, players: change })
    .onConflictDoUpdate({
      target: [dailyScores.day, dailyScores.score],
      set: { players: sql`${dailyScores.players} + ${change}` },
    });
}

/** Replays a try, and saves it unless the player already has one for that day. Returns the try that counts. */
export async function countTry(
  db: Db,
  { moves, ...sent }: Omit<Try, keyof Result> & { moves: Move[] },
): Promise<Try> {
  const { player, day } = sent;
  const isTheirs = and(eq(dailyTries.player, player), eq(dailyTries.day, day));
  const findFirst = async (): Promise<Try | undefined> =>
    (await db.select().from(dailyTries).where(isTheirs))[0];
  const result = replay(day, moves);
  // This comes before the deadline's check, so that a retry after a lost response is not refused as late.
  const first = await findFirst();
  if (first) return first;
  requireOpen(day);
  const added = await db.transaction(async (tx) => {
    const values = { ...sent, ...result };
    const [row] = await tx.insert(dailyTries).values(values).onConflictDoNothing().returning();
    if (row) await tally(tx, row, 1);
    return row;
  });
  return added ?? (await findFirst())!;
}

/** The tries of these players on a day, best first. */
export function findTries(db: Db, day: number, players: Address[], limit: number): Promise<Try[]> {
  return db
    .select()
    .from(dailyTries)
    .where(and(eq(dailyTries.day, day), sql`${dailyTries.player} = any(${sql.param(players)})`))
    .orderBy(desc(dailyTries.score), dailyTries.player)
    .limit(limit);
}

/** All of a player's tries, newest first. */
export function exportDailies(db: Db, player: Address): Promise<Try[]> {
  return db
    .select()
    .from(dailyTries)
    .where(eq(dailyTries.player, player))
    .orderBy(desc(dailyTries.day));
}

export async function forgetDailies(db: Db, player: Address): Promise<void> {
  await db.transaction(async (tx) => {
    const gone = await tx.delete(dailyTries).where(eq(dailyTries.player, player)).returning();
    // Rows are updated in order of day, so that two deletions cannot deadlock.
    for (const one of gone.sort((a, b) => a.day - b.day)) await tally(tx, one, -1);
  });
}
