import { DAILY_MOVE_LIMIT } from '@blokaz/api';
import { playReplay, ReplayError, RULES_VERSION, type Move } from '@blokaz/engine';
import { findFamily, isOneOf } from '../../db/family.ts';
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
  { moves, ...sent }: Omit<Try, keyof Result | 'sentAt'> & { moves: Move[] },
): Promise<Try> {
  const { player, day } = sent;
  const family = await findFamily(db, [player]);
  const result = replay(day, moves);
  // This comes before the deadline's check, so that a retry after a lost response is not refused as late.
  const [first] = await findFirstTries(db, family, day);
  if (first) return first;
  requireOpen(day);
  await db.transaction(async (tx) => {
    const values = { ...sent, ...result, sentAt: Date.now() };
    const [row] = await tx.insert(dailyTries).values(values).onConflictDoNothing().returning();
    if (row) await tally(tx, row, 1);
  });
  // Another of the person's accounts may have sent one at the same moment.
  await dropSecondTries(db, family);
  return (await findFirstTries(db, family, day))[0]!;
}

/** A person's tries, newest day first, and within a day in the order in which they came. */
function findAllTries(db: Db, family: Address[], day?: number): Promise<Try[]> {
  return (
    db
      .select()
      .from(dailyTries)
      .where(
        and(
          isOneOf(dailyTries.player, family),
          day === undefined ? undefined : eq(dailyTries.day, day),
        ),
      )
      // Where the order is not known, a guest is taken to have played before its wallet.
      .orderBy(
        desc(dailyTries.day),
        dailyTries.sentAt,
        eq(dailyTries.player, family[0]!),
        dailyTries.player,
      )
  );
}

const isFirstOfDay = (one: Try, index: number, all: Try[]): boolean =>
  one.day !== all[index - 1]?.day;

/** The try that counts for a person on each day, or on one, newest first. */
export async function findFirstTries(db: Db, family: Address[], day?: number): Promise<Try[]> {
  return (await findAllTries(db, family, day)).filter(isFirstOfDay);
}

/** When accounts turn out to be one person, only their earliest try of each day stays on the board. */
export async function dropSecondTries(db: Db, family: Address[]): Promise<void> {
  if (family.length === 1) return;
  const seconds = (await findAllTries(db, family)).filter((...one) => !isFirstOfDay(...one));
  for (const { player, day } of seconds)
    await db.transaction(async (tx) => {
      const isIt = and(eq(dailyTries.player, player), eq(dailyTries.day, day));
      const [gone] = await tx.delete(dailyTries).where(isIt).returning();
      if (gone) await tally(tx, gone, -1);
    });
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
