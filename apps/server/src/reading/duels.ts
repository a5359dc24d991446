import {
  and,
  asc,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  lte,
  ne,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import * as v from 'valibot';
import { zeroAddress, type Address } from 'viem';
import { address, object, oneOf } from '../api/fields.ts';
import { route, type Route } from '../api/route.ts';
import type { Index } from '../chain/follow.ts';
import type { Db } from '../db/database.ts';
import { duels, events, parts, tournaments } from '../db/schema/chain.ts';
import { Refusal } from '../refusal.ts';
import { withReviews } from '../reviews/queue.ts';
import {
  duel,
  freshness,
  freshnessOf,
  id,
  pageOf,
  paging,
  standing,
  toPage,
  tournament,
} from './shapes.ts';

function isInPhase(phase: 'upcoming' | 'running' | 'finished', now: number): SQL | undefined {
  const { status, startTime, endTime } = tournaments;
  if (phase === 'finished') return or(ne(status, 'open'), lte(endTime, now));
  return and(
    eq(status, 'open'),
    gt(endTime, now),
    (phase === 'upcoming' ? gt : lte)(startTime, now),
  );
}

function isInList(
  list: 'open' | 'challenges' | 'own',
  player: Address,
  now: number,
): SQL | undefined {
  const { id: duelId, status, creator, opponent, deadline } = duels;
  if (list !== 'own')
    return and(
      eq(status, 'open'),
      gte(deadline, now),
      eq(opponent, list === 'open' ? zeroAddress : player),
    );
  const isJoined = sql`exists (select from ${events} where ${events.subject} = 'duel:' || ${duelId} and ${events.name} = 'DuelJoined')`;
  return or(eq(creator, player), and(eq(opponent, player), isJoined));
}

export function contestRoutes(db: Db, index: Index): Route[] {
  return [
    route({
      method: 'get',
      path: '/tournaments',
      summary:
        'Tournaments, newest first: all, those in a phase, or those that a player created, joined or sponsored',
      input: object({
        phase: v.optional(oneOf('upcoming', 'running', 'finished')),
        player: v.optional(address),
        ...paging,
      }),
      answer: pageOf(tournament),
      async handle({ phase, player, cursor, limit }) {
        const fresh = freshnessOf(index);
        const own =
          player &&
          db.select({ id: parts.tournamentId }).from(parts).where(eq(parts.player, player));
        const rows = await db
          .select()
          .from(tournaments)
          .where(
            and(
              phase && isInPhase(phase, index.status().time),
              own && inArray(tournaments.id, own),
              cursor ? lte(tournaments.id, cursor) : undefined,
            ),
          )
          .orderBy(desc(tournaments.id))
          .limit(limit + 1);
        return {
          ...fresh,
          ...toPage(
            rows.map(({ state }) => state),
            limit,
          ),
        };
      },
    }),
    route({
      method: 'get',
      path: '/tournaments/:id',
      summary: 'A tournament, with its standings',
      input: object({ id }),
      answer: v.object({ ...freshness, ...tournament.entries, standings: v.array(standing) }),
      async handle(asked) {
        const fresh = freshnessOf(index);
        // One statement, so that the two agree.
        const rows = await db
          .select({ state: tournaments.state, standing: parts.standing })
          .from(tournaments)
          .leftJoin(parts, and(eq(parts.tournamentId, tournaments.id), isNotNull(parts.row)))
          .where(eq(tournaments.id, asked.id))
          .orderBy(asc(parts.row));
        if (!rows[0]) throw new Refusal('not-found', `The index has no tournament ${asked.id}.`);
        const standings = rows.flatMap((row) => row.standing ?? []);
        return { ...fresh, ...rows[0].state, standings: await withReviews(db, standings) };
      },
    }),
    route({
      method: 'get',
      path: '/duels',
      summary:
        'Duels, newest first: all, those open to anyone, a player’s challenges, or their own',
      input: v.pipe(
        object({
          list: v.optional(oneOf('open', 'challenges', 'own')),
          player: v.optional(address),
          ...paging,
        }),
        v.check(
          ({ list = 'open', player }) => list === 'open' || Boolean(player),
          'must name a "player" for this list',
        ),
      ),
      answer: pageOf(duel),
      async handle({ player, list = player && 'own', cursor, limit }) {
        const fresh = freshnessOf(index);
        const rows = await db
          .select()
          .from(duels)
          .where(
            and(
              list && isInList(list, player!, index.status().time),
              cursor ? lte(duels.id, cursor) : undefined,
            ),
          )
          .orderBy(desc(duels.id))
          .limit(limit + 1);
        return {
          ...fresh,
          ...toPage(
            rows.map(({ state }) => state),
            limit,
          ),
        };
      },
    }),
    route({
      method: 'get',
      path: '/duels/:id',
      summary: 'A duel',
      input: object({ id }),
      answer: v.object({ ...freshness, ...duel.entries }),
      async handle(asked) {
        const fresh = freshnessOf(index);
        const [row] = await db.select().from(duels).where(eq(duels.id, asked.id));
        if (!row) throw new Refusal('not-found', `The index has no duel ${asked.id}.`);
        return { ...fresh, ...row.state };
      },
    }),
  ];
}
