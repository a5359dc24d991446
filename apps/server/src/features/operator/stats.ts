// The last 30 days, in figures. A player is active on a day with a game on the chain or a try at the Daily.
import { DAY } from '@blokaz/look';
import { and, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import * as v from 'valibot';
import { formatEther } from 'viem';
import { object } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import type { Db } from '../../db/database.ts';
import { events, tournaments } from '../../db/schema/indexer.ts';
import { relays } from '../../db/schema/sponsor.ts';
import type { People } from '../../context.ts';
import { remembering } from '../../cache.ts';
import { worthOf } from '../../worth.ts';

const DAYS = 30;

const about = (words: string): v.GenericSchema<number> => v.pipe(v.number(), v.description(words));
const daySchema = v.object({
  day: about('Whole days since 1970, in UTC'),
  ...{ players: v.number(), games: v.number() },
  newcomers: about('Those whose first day this was'),
  backNextDay: about('How many of those played the day after'),
  backInAWeek: about('How many of them played on the seventh day after'),
  revenue: about('The protocol’s cut, with each token counted as a dollar'),
  spent: about('The CELO that the sponsor spent'),
});
type Day = v.InferOutput<typeof daySchema>;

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

async function readDays({ db, chain }: People, today: number): Promise<Day[]> {
  const from = today - DAYS + 1;
  const days = Array.from({ length: DAYS }, (_, index) => ({
    ...{ day: from + index, players: 0, games: 0, newcomers: 0 },
    ...{ backNextDay: 0, backInAWeek: 0, revenue: 0, spent: 0 },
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
  const unitWorth = remembering<{ worth: bigint }>(60_000);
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

export function statsRoute(people: People, index: Index): Route {
  const cached = remembering<Day[]>(60_000);
  return route({
    method: 'get',
    path: '/stats',
    summary: `Players, games, returns, revenue and the sponsor’s spending, for each of the last ${DAYS} days. It is up to a minute old`,
    input: object({}),
    answer: v.object({ days: v.array(daySchema) }),
    async handle() {
      const today = Math.floor(index.status().time / DAY);
      return { days: await cached(String(today), () => readDays(people, today)) };
    },
  });
}
