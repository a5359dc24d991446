import { and, asc, desc, eq, gte, lte, or, sql, type SQL } from 'drizzle-orm';
import * as v from 'valibot';
import { zeroAddress, type Address } from 'viem';
import { address, object, oneOf } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import type { Db } from '../../db/database.ts';
import { duels, events } from '../../db/schema/indexer.ts';
import { isOneOf } from '../people/family.ts';
import { Refusal } from '../../http/refusal.ts';
import { findViewersFriends, isFoundBy, lobbyFields, toSortedPage } from '../people/lobbySearch.ts';
import { duel, freshness, freshnessOf, id, pageOf, paging, toPage } from '../../indexer/shapes.ts';

const SORTS = { stake: [desc(duels.worth)], clock: [asc(duels.moveSeconds)], newest: [] };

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

export function duelRoutes(db: Db, index: Index): Route[] {
  return [
    route({
      method: 'get',
      path: '/duels',
      summary:
        'Duels: all, those open to anyone, a player’s challenges, or their own. They come newest first, or by a `sort`. `search` takes the start of a creator’s name, or a number',
      input: v.pipe(
        object({
          list: v.optional(oneOf('open', 'challenges', 'own')),
          player: v.optional(address),
          sort: v.optional(oneOf('stake', 'clock', 'newest')),
          ...lobbyFields,
          ...paging,
        }),
        v.check(
          ({ list = 'open', player }) => list === 'open' || Boolean(player),
          'must name a "player" for this list',
        ),
      ),
      answer: pageOf(v.object({ ...duel.entries, isFriend: v.optional(v.literal(true)) })),
      async handle({ player, list = player && 'own', sort, search, viewer, cursor, limit }) {
        const fresh = freshnessOf(index);
        const isFriend = isOneOf(duels.creator, await findViewersFriends(db, viewer));
        const rows = await db
          .select({ state: duels.state, isFriend: isFriend.mapWith(Boolean) })
          .from(duels)
          .where(
            and(
              list && isInList(list, player!, index.status().time),
              search ? await isFoundBy(db, search, duels) : undefined,
              cursor && !sort ? lte(duels.id, cursor) : undefined,
            ),
          )
          .orderBy(...(sort ? [desc(isFriend), ...SORTS[sort]] : []), desc(duels.id))
          .offset(sort ? Number(cursor ?? 0) : 0)
          .limit(limit + 1);
        const items = rows.map((row) => ({ ...row.state, isFriend: row.isFriend || undefined }));
        return {
          ...fresh,
          ...(sort ? toSortedPage(items, { cursor, limit }) : toPage(items, limit)),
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
