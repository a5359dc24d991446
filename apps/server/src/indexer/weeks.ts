// The weekly leaderboards, with every player. The contract keeps only the top 50.
import { WEEK_SECONDS, weekOf } from '@blokaz/api';
import {
  and,
  asc,
  between,
  eq,
  inArray,
  isNotNull,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Address } from 'viem';
import { forBatches, inBatches } from '../db/batches.ts';
import type { Db } from '../db/database.ts';
import { findFamily, findOwners } from '../db/family.ts';
import { bests, events, games, tallies, type ChainEvent } from '../db/schema/indexer.ts';
import { groupBy } from '../groupBy.ts';

type Best = typeof bests.$inferSelect;
/** The leaderboard row that a game would give, with the id of the event that recorded the game. */
type Score = Best & { eventId: bigint };

/**
 * `tallies` counts scores in buckets of 4,096, 64 and 1 points. So a rank sums the widest buckets above a score, and
 * at most 64 buckets of each narrower size.
 */
const SHIFTS = [12, 6, 0];

/** The contract's order of equal scores, as one number: by the second of the week, and then by the game's id. */
export const tieBreakOf = (submittedAt: number, gameId: bigint): bigint =>
  (BigInt(submittedAt % WEEK_SECONDS) << 43n) + gameId;

/** How many rows of a week's board rank above this one. Each field of `row` may be a column or a value. */
export function countAhead(row: Record<'week' | 'score' | 'tieBreak', SQLWrapper>): SQL<number> {
  const sums = SHIFTS.map((shift, level) => {
    const [grain, coarser] = [shift, SHIFTS[level - 1] ?? 40].map((bits) => sql.raw(String(bits)));
    const end = sql`((${row.score} >> ${coarser}) + 1) << (${coarser} - ${grain})`;
    return sql`(select coalesce(sum(t.count), 0) from tallies t where t.week = ${row.week} and t.shift = ${grain}
      and t.bucket > (${row.score} >> ${grain}) and t.bucket < (${end}))`;
  });
  const tied = sql`(select count(*) from bests tied where tied.week = ${row.week}
    and tied.score = ${row.score} and tied.tie_break < ${row.tieBreak})`;
  return sql.join([...sums, tied], sql` + `).mapWith(Number);
}

export async function countPlayers(db: Db, week: number): Promise<number> {
  const [total] = await db
    .select({ count: sql`coalesce(sum(${tallies.count}), 0)`.mapWith(Number) })
    .from(tallies)
    .where(and(eq(tallies.week, week), eq(tallies.shift, SHIFTS[0]!)));
  return total!.count;
}

/** Finds a player's best score of a week, by applying their scores, strikes and bans in order, as the contract did. */
function findBest(week: number, scores: Score[], rulings: ChainEvent[]): Best | undefined {
  const steps = [
    ...scores.map(({ eventId, gameId }) => ({
      id: eventId,
      name: 'Scored',
      time: 0,
      args: { gameId },
    })),
    ...rulings,
  ].sort((a, b) => Number(a.id - b.id));
  const byGame = new Map<unknown, Best>(scores.map((score) => [score.gameId, score]));
  let best: Best | undefined = undefined;
  let isBanned: boolean = false;
  for (const { name, time, args } of steps) {
    const game = byGame.get(args.gameId);
    if (name.startsWith('Player')) isBanned = name === 'PlayerBanned';
    if (name === 'PlayerBanned' && weekOf(time) === week) best = undefined;
    else if (name === 'EntryStruck') best = game === best ? undefined : best;
    else if (game && !isBanned) {
      const lead = best ? game.score - best.score || Number(best.tieBreak - game.tieBreak) : 1;
      if (lead > 0) best = game;
    }
  }
  return best;
}

async function tally(tx: Db, week: number, changes: [Best, number][]): Promise<void> {
  const sums = new Map<string, typeof tallies.$inferInsert>();
  for (const [{ score }, change] of changes) {
    for (const shift of SHIFTS) {
      const bucket = Math.floor(score / 2 ** shift);
      const count = (sums.get(`${shift} ${bucket}`)?.count ?? 0) + change;
      sums.set(`${shift} ${bucket}`, { week, shift, bucket, count });
    }
  }
  await forBatches(
    [...sums.values()].filter(({ count }) => count !== 0),
    (some) =>
      tx
        .insert(tallies)
        .values(some)
        .onConflictDoUpdate({
          target: [tallies.week, tallies.shift, tallies.bucket],
          set: { count: sql`${tallies.count} + excluded.count` },
        }),
  );
}

/** Recomputes these players' rows, and returns whether any changed. Call it once their games and events are saved. */
export async function refreshBests(tx: Db, week: number, touched: Address[]): Promise<boolean> {
  const players = await findFamily(tx, touched);
  const isInWeek = between(games.updatedAt, week * WEEK_SECONDS, (week + 1) * WEEK_SECONDS - 1);
  const isRanked = and(isInWeek, eq(games.tournamentId, 0n), isNotNull(games.scoredIn));
  const played = await inBatches(players, (some) =>
    tx
      .select()
      .from(games)
      .where(and(inArray(games.player, some), isRanked)),
  );
  const subjects = [
    ...players.map((player) => `standing:${player}`),
    ...played.filter(({ status }) => status === 'rejected').map(({ id }) => `game:${id}`),
  ];
  const rulings = await inBatches(subjects, (some) =>
    tx.select().from(events).where(inArray(events.subject, some)).orderBy(asc(events.id)),
  );
  const rulingsOf = groupBy(
    rulings.filter(({ name }) => /^(Player|Entry)/.test(name)),
    ({ args }) => args.player,
  );
  const ofAccounts = [...groupBy(played, ({ player }) => player)].flatMap(([player, own]) => {
    const scores = own.map(({ id, score, scoredIn, updatedAt }) => ({
      week,
      player,
      score,
      gameId: id,
      eventId: scoredIn!,
      submittedAt: updatedAt,
      tieBreak: tieBreakOf(updatedAt, id),
    }));
    return findBest(week, scores, rulingsOf.get(player) ?? []) ?? [];
  });

  // A wallet and its linked guests are one person, who has one row: their best.
  const ranked = ofAccounts.sort((a, b) => b.score - a.score || Number(a.tieBreak - b.tieBreak));
  const owners = await findOwners(
    tx,
    ranked.map(({ player }) => player),
  );
  const byPerson = groupBy(ranked.entries(), ([index]) => owners[index]);
  const after = [...byPerson.values()].map(([first]) => first![1]);
  const before = await inBatches(players, (some) =>
    tx
      .delete(bests)
      .where(and(eq(bests.week, week), inArray(bests.player, some)))
      .returning(),
  );
  await forBatches(after, (some) => tx.insert(bests).values(some));
  await tally(tx, week, [
    ...before.map((best): [Best, number] => [best, -1]),
    ...after.map((best): [Best, number] => [best, 1]),
  ]);
  const were = new Set(before.map(({ tieBreak }) => tieBreak));
  return before.length !== after.length || after.some(({ tieBreak }) => !were.has(tieBreak));
}

/** The weeks in which an account has a ranked score. */
export async function findRankedWeeks(tx: Db, player: Address): Promise<number[]> {
  const rows = await tx
    .selectDistinct({
      week: sql`${games.updatedAt} / ${sql.raw(String(WEEK_SECONDS))}`.mapWith(Number),
    })
    .from(games)
    .where(and(eq(games.player, player), eq(games.tournamentId, 0n), isNotNull(games.scoredIn)));
  return rows.map(({ week }) => week);
}
