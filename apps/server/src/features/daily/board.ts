import { and, eq, gt, sql } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { dailyScores } from '../../db/schema/daily.ts';

const BAR_POINTS = 500;
const BARS = 16;

interface Board {
  players: number;
  histogram: { step: number; counts: number[] };
  standing?: { rank: number; percentile: number };
}

/** A day's player count and histogram, and a score's rank in it. It reads only `dailyScores`, never each try. */
export async function findBoard(db: Db, day: number, score?: number): Promise<Board> {
  const { players: each, score: made } = dailyScores;
  const bars = await db
    .select({
      bar: sql<number>`least(${made} / ${BAR_POINTS}, ${BARS - 1})`,
      all: sql<number>`sum(${each})::int`,
      below: sql<number>`sum(${each} * (${made} < ${score ?? 0})::int)::int`,
      above: sql<number>`sum(${each} * (${made} > ${score ?? 0})::int)::int`,
    })
    .from(dailyScores)
    .where(and(eq(dailyScores.day, day), gt(each, 0)))
    .groupBy(sql`1`);
  const sum = (name: 'all' | 'below' | 'above'): number =>
    bars.reduce((total, bar) => total + bar[name], 0);
  const players = sum('all');
  const below = sum('below');
  const above = sum('above');
  const counts = new Array<number>(BARS).fill(0);
  for (const { bar, all } of bars) counts[bar] = all;
  // If anyone has exactly this score, assume that one of them is the player who asks, and leave that one out.
  const others = below + above < players ? players - 1 : players;
  const percentile = others === 0 ? 100 : Math.floor((100 * below) / others);
  return {
    players,
    histogram: { step: BAR_POINTS, counts },
    standing: score === undefined ? undefined : { rank: above + 1, percentile },
  };
}
