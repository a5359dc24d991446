import * as api from '@blokaz/api';
import { and, asc, desc, eq, gte, lte, or, sql, type SQL } from 'drizzle-orm';
import { zeroAddress, type Address } from 'viem';
import { isOneOf } from '../../db/family.ts';
import { duels, events } from '../../db/schema/indexer.ts';
import { handle } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import { freshnessOf, toPage, toSortedPage } from '../../indexer/paging.ts';
import type { Context, Feature } from '../feature.ts';
import { findViewersFriends, isFoundBy } from '../people/lobbySearch.ts';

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

export function duelsFeature({ db, index }: Context): Feature {
  const handlers = [
    handle(
      api.listDuels,
      async ({ player, list = player && 'own', sort, search, viewer, cursor, limit }) => {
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
    ),
    handle(api.getDuel, async (asked) => {
      const fresh = freshnessOf(index);
      const [row] = await db.select().from(duels).where(eq(duels.id, asked.id));
      if (!row) throw refusal('not-found.in-index', { kind: 'duel', id: asked.id });
      return { ...fresh, ...row.state };
    }),
  ];
  return { handlers };
}
