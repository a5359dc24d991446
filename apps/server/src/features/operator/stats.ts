// The last 30 days, in figures. A player is active on a day with a game on the chain or a try at the Daily.
import * as api from '@blokaz/api';
import { DAY } from '@blokaz/look';
import { and, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import { formatEther } from 'viem';
import { cacheFor } from '../../cache.ts';
import type { Db } from '../../db/database.ts';
import { events, tournaments } from '../../db/schema/indexer.ts';
import { relays } from '../../db/schema/sponsor.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Index } from '../../indexer/follow.ts';
import type { Services } from '../../services.ts';
import { worthOf } from '../../worth.ts';

const DAYS = 30;

type Day = api.AnswerOf<typeof api.getStats>['days'][number];

async function countPlay(db: Db, from: number): Promise<Omit<Day, 'revenue' | 'spent'>[]> {
  const isBack = (days: number): SQL =>
    sql`count(*) filter (where day = first_day and day + ${days}::integer = any(days))::integer`;
  const { rows } = (await db.execute(sql`
    with played as (
      select player, (updated_at / ${DAY}::integer)::integer as day from games where move_count > 0
      union all select player, day from daily_tries
    ), visits as (
      select player, day, count(*) as games from played group by player, day
    ), habits as (
      select player, min(day) as first_day, array_agg(day) as days from visits group by player
    )
    select day, count(*)::integer as players, sum(games)::integer as games,
      count(*) filter (where day = first_day)::integer as newcomers,
      ${isBack(1)} as "backNextDay", ${isBack(7)} as "backInAWeek"
    from visits join habits using (player) where day >= ${from} group by day
  `)) as { rows: Day[] };
  return rows;
}

async function readDays({ db, chain }: Services, today: number): Promise<Day[]> {
  const from = today - DAYS + 1;
  const days = Array.from({ length: DAYS }, (_, index) => ({
    day: from + index,
    players: 0,
    games: 0,
    newcomers: 0,
    backNextDay: 0,
    backInAWeek: 0,
    revenue: 0,
    spent: 0,
  }));
  const spending = await db
    .select({
      day: relays.day,
      spent: sql`sum(greatest(0, ${relays.cost} - ${relays.repaid})) / 1e18`.mapWith(Number),
    })
    .from(relays)
    .where(and(gte(relays.day, from), ne(relays.state, 'open')))
    .groupBy(relays.day);
  for (const row of [...(await countPlay(db, from)), ...spending])
    Object.assign(days[row.day - from] ?? {}, row);

  const cuts = await db
    .select({ time: events.time, args: events.args, tournament: tournaments.state })
    .from(tournaments)
    .innerJoin(events, eq(events.subject, sql`'tournament:' || ${tournaments.id}`))
    .where(and(eq(events.name, 'TournamentClosed'), gte(events.time, from * DAY)));
  const unitWorth = cacheFor<{ worth: bigint }>(60_000);
  for (const { time, args, tournament } of cuts) {
    const { token } = tournament.terms;
    const { worth } = await unitWorth(token, async () => ({
      worth: await worthOf(chain, token, 1n),
    }));
    const day = days[Math.floor(time / DAY) - from];
    if (day) day.revenue += Number(formatEther(worth * (args.protocolRevenue as bigint)));
  }
  return days;
}

export function statsRoute(services: Services, index: Index): Handler {
  const cached = cacheFor<Day[]>(60_000);
  return handle(api.getStats, async () => {
    const today = Math.floor(index.status().time / DAY);
    return { days: await cached(String(today), () => readDays(services, today)) };
  });
}
