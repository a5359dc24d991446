import * as api from '@blokaz/api';
import { SEASON } from '@blokaz/api';
import { and, asc, desc, eq, gt, inArray, lte, or, sql } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { parts, tournaments } from '../../db/schema/indexer.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Index } from '../../indexer/follow.ts';
import { freshnessOf } from '../../indexer/paging.ts';

/** The season's leaders over these rounds, plus `player`'s row whatever their place. */
function findTable(
  db: Db,
  rounds: bigint[],
  player?: string,
): Promise<api.AnswerOf<typeof api.getSeason>['table']> {
  const place = sql`rank() over (partition by ${parts.tournamentId} order by ${parts.score} desc)`;
  const earned = sql`coalesce((array[${sql.raw(SEASON.points.join())}])[${place}], ${SEASON.forScoring})`;
  const results = db
    .select({ player: parts.player, earned: earned.as('earned') })
    .from(parts)
    .where(and(inArray(parts.tournamentId, rounds), gt(parts.score, 0)))
    .as('results');
  const points = sql<number>`sum(${results.earned})::integer`;
  const table = db
    .select({
      player: results.player,
      points: points.as('points'),
      rounds: sql<number>`count(*)::integer`.as('rounds'),
      place: sql<number>`(rank() over (order by ${points} desc))::integer`.as('place'),
      line: sql`row_number() over (order by ${points} desc, ${results.player})`.as('line'),
    })
    .from(results)
    .groupBy(results.player)
    .as('season');
  return db
    .select({
      player: table.player,
      place: table.place,
      points: table.points,
      rounds: table.rounds,
    })
    .from(table)
    .where(or(lte(table.line, SEASON.shown), sql`${table.player} = ${player ?? ''}`))
    .orderBy(desc(table.points), asc(table.line));
}

export const seasonRoute = (db: Db, index: Index): Handler =>
  handle(api.getSeason, async (asked) => {
    const fresh = freshnessOf(index);
    const own = db
      .select({ id: tournaments.firstId })
      .from(tournaments)
      .where(eq(tournaments.id, asked.id));
    const all = await db
      .select()
      .from(tournaments)
      .where(eq(tournaments.firstId, own))
      .orderBy(asc(tournaments.id));
    if (!all[0]?.state.series) throw refusal('not-found.series', { id: asked.id });
    const before = Math.floor(all.findIndex((round) => round.id === asked.id) / SEASON.rounds);
    const rounds = all
      .slice(before * SEASON.rounds, (before + 1) * SEASON.rounds)
      .map(({ state: { id, status, canFinalize, playerCount } }) => ({
        id,
        isCounted: status === 'settled' || (canFinalize && playerCount >= 2),
      }));
    const counted = rounds.filter(({ isCounted }) => isCounted).map((round) => round.id);
    return {
      ...fresh,
      season: before + 1,
      rounds,
      table: await findTable(db, counted, asked.player),
    };
  });
