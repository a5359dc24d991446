// Places and prizes are worked out as they are read, so that a new score changes one row of the index.
import {
  isVoid,
  splitPrizes,
  TOURNAMENT_LIMITS,
  type Standing,
  type Tournament,
} from '@blokaz/sdk';
import { and, asc, desc, eq, gt, gte, isNotNull, type SQL } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { parts } from '../../db/schema/indexer.ts';

const ROW = { player: parts.player, score: parts.score, gameId: parts.gameId };

const entrantsOf = (id: bigint, ...more: SQL[]): SQL =>
  and(eq(parts.tournamentId, id), isNotNull(parts.joinedIn), ...more)!;

export interface Paid {
  /** The prize that each score would win now. Scores that win nothing are left out. */
  prizes: Map<number, bigint>;
  /** The score in the last paid place, or 0 if nobody holds that place yet. */
  lastPaid: number;
  hasScore: boolean;
}

export async function findPaid(db: Db, tournament: Tournament): Promise<Paid> {
  const { id, terms, prizePool } = tournament;
  const places = (terms.prizeShares ?? TOURNAMENT_LIMITS.usualShares).length;
  const [last] = await db
    .select({ score: parts.score })
    .from(parts)
    .where(entrantsOf(id))
    .orderBy(desc(parts.score))
    .offset(places - 1)
    .limit(1);
  const lastPaid = last?.score ?? 0;
  const best = await db
    .select({ score: parts.score })
    .from(parts)
    .where(entrantsOf(id, gte(parts.score, Math.max(lastPaid, 1))));
  const scores = best.map(({ score }) => score);
  const prizes = splitPrizes(isVoid(tournament) ? 0n : prizePool, scores, terms.prizeShares);
  const won = scores.map((score, index) => [score, prizes[index]!] as const);
  return {
    prizes: new Map(won.filter(([, prize]) => prize > 0n)),
    lastPaid,
    hasScore: scores.length > 0,
  };
}

const placeOf = async (db: Db, id: bigint, score: number): Promise<number> =>
  1 + (await db.$count(parts, entrantsOf(id, gt(parts.score, score))));

/** A page of the standings: best first, and of equal scores the one who joined first. */
export async function findStandings(
  db: Db,
  id: bigint,
  { prizes }: Paid,
  { offset, limit }: { offset: number; limit: number },
): Promise<Standing[]> {
  const rows = await db
    .select(ROW)
    .from(parts)
    .where(entrantsOf(id))
    .orderBy(desc(parts.score), asc(parts.joinedIn))
    .offset(offset)
    .limit(limit);
  // The first row may be tied with some on the page before.
  let place = rows[0] ? await placeOf(db, id, rows[0].score) : 0;
  return rows.map((row, index) => {
    if (index > 0 && row.score < rows[index - 1]!.score) place = offset + index + 1;
    return { ...row, place, prize: prizes.get(row.score) ?? 0n };
  });
}

export async function findStanding(
  db: Db,
  id: bigint,
  { prizes }: Paid,
  player: Address,
): Promise<Standing | undefined> {
  const [row] = await db
    .select(ROW)
    .from(parts)
    .where(entrantsOf(id, eq(parts.player, player)));
  return (
    row && { ...row, place: await placeOf(db, id, row.score), prize: prizes.get(row.score) ?? 0n }
  );
}
