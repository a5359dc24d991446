import { and, asc, desc, eq, gte, lt, lte, notExists, or, sql, type SQL } from 'drizzle-orm';
import * as v from 'valibot';
import { stringify, type Address } from 'viem';
import { address, big, flag, object, small, whole } from '../api/fields.ts';
import { route, type Route } from '../api/route.ts';
import type { Index } from '../chain/follow.ts';
import { countAhead, countPlayers } from '../chain/weeks.ts';
import type { Db } from '../db/database.ts';
import { bests } from '../db/schema/chain.ts';
import { profiles } from '../db/schema/people.ts';
import { findFriends } from '../people/friends.ts';
import { freshness, freshnessOf, pageOf, paging } from './shapes.ts';

/** A cursor holds a row's score, above this many bits of its event's id. */
const EVENT_BITS = 64n;

const week = v.pipe(
  small,
  v.maxValue(99_999, 'is too large'),
  v.description('Unix seconds over 604,800'),
);

const rowSchema = v.object({
  ...{ rank: v.number(), player: address, score: v.number(), gameId: big, submittedAt: v.number() },
  percentile: v.pipe(
    v.number(),
    v.description('The share of the others that it is ahead of, rounded down'),
  ),
});
const boardSchema = v.object({ ...pageOf(rowSchema).entries, playerCount: v.number() });

const boardQuery = object({
  week,
  friendsOf: v.optional(
    v.pipe(address, v.description('Keeps to this player and those whom they follow')),
  ),
  programs: v.optional(
    v.pipe(flag, v.description('False leaves out declared programs. Ranks stay')),
    true,
  ),
  limit: paging.limit,
  cursor: v.optional(whole(96)),
});

type Board = Omit<v.InferOutput<typeof boardSchema>, 'block' | 'isLive'>;

async function readRows(
  db: Db,
  inWeek: number,
  where: SQL | undefined,
  limit: number,
): Promise<Board> {
  const page = db
    .select()
    .from(bests)
    .where(and(eq(bests.week, inWeek), where))
    .orderBy(desc(bests.score), asc(bests.eventId))
    .limit(limit + 1)
    .as('page');
  const { player, score, gameId, submittedAt, eventId } = page;
  const ahead = countAhead({
    week: sql`page.week`,
    score: sql`page.score`,
    eventId: sql`page.event_id`,
  });
  const [rows, playerCount] = await Promise.all([
    db
      .select({ player, score, gameId, submittedAt, eventId, ahead })
      .from(page)
      .orderBy(desc(score), asc(eventId)),
    countPlayers(db, inWeek),
  ]);
  const spare = rows[limit];
  const others = playerCount - 1;
  return {
    playerCount,
    items: rows.slice(0, limit).map((row) => ({
      ...{ rank: row.ahead + 1, player: row.player, score: row.score, gameId: row.gameId },
      submittedAt: row.submittedAt,
      percentile: others > 0 ? Math.max(0, Math.floor((100 * (others - row.ahead)) / others)) : 100,
    })),
    next: spare ? (BigInt(spare.score) << EVENT_BITS) + spare.eventId : 0n,
  };
}

async function readBoard(db: Db, asked: v.InferOutput<typeof boardQuery>): Promise<Board> {
  const { friendsOf, programs, cursor } = asked;
  const circle: Address[] | undefined = friendsOf && [
    friendsOf,
    ...(await findFriends(db, friendsOf)),
  ];
  const isProgram = and(eq(profiles.address, bests.player), eq(profiles.isProgram, true));
  const score = Number((cursor ?? 0n) >> EVENT_BITS);
  const isAfter = or(lt(bests.score, score), gte(bests.eventId, BigInt.asUintN(63, cursor ?? 0n)));
  const where = and(
    circle && sql`${bests.player} = any(string_to_array(${circle.join()}, ','))`,
    programs ? undefined : notExists(db.select().from(profiles).where(isProgram)),
    cursor ? and(lte(bests.score, score), isAfter) : undefined,
  );
  return readRows(db, asked.week, where, asked.limit);
}

export function weekRoutes(db: Db, index: Index): Route[] {
  // Every open page asks for the same first page when it changes, so that is read once for each block.
  const firstPages = new Map<string, Promise<Board>>();
  index.subscribe(() => firstPages.clear());

  return [
    route({
      method: 'get',
      path: '/weeks/:week',
      summary: 'A week’s board, with every player’s best ranked score',
      input: boardQuery,
      answer: boardSchema,
      async handle(asked) {
        const fresh = freshnessOf(index);
        if (asked.cursor || asked.friendsOf || !asked.programs || !fresh.isLive)
          return { ...fresh, ...(await readBoard(db, asked)) };
        const key = stringify([asked, fresh.block]);
        const board = firstPages.get(key) ?? firstPages.set(key, readBoard(db, asked)).get(key)!;
        return { ...fresh, ...(await board) };
      },
    }),
    route({
      method: 'get',
      path: '/weeks/:week/players/:player',
      summary: 'One player’s row on a week’s board, if they have one',
      input: object({ week, player: address }),
      answer: v.object({ ...freshness, playerCount: v.number(), row: v.nullable(rowSchema) }),
      async handle(asked) {
        const fresh = freshnessOf(index);
        const { items, playerCount } = await readRows(
          db,
          asked.week,
          eq(bests.player, asked.player),
          1,
        );
        return { ...fresh, playerCount, row: items[0] ?? null };
      },
    }),
  ];
}
