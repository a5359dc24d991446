import * as api from '@blokaz/api';
import {
  and,
  asc,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  like,
  lte,
  max,
  ne,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { isOneOf } from '../../db/family.ts';
import { isHidden, isHiddenSeries, unnamed } from '../../db/marks.ts';
import { parts, tournaments } from '../../db/schema/indexer.ts';
import { abouts } from '../../db/schema/tournaments.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Index } from '../../indexer/follow.ts';
import { freshnessOf, toPage, toSortedPage } from '../../indexer/paging.ts';
import { searchKeyOf } from '../../nameKeys.ts';
import { DOLLAR } from '../../worth.ts';
import { withReviews } from '../coach/queue.ts';
import { findViewersFriends, isFoundBy } from '../people/lobbySearch.ts';
import { findPaid, findStanding, findStandings } from './standings.ts';

/** The prize pool in whole dollars. If cents counted, a tiny sponsorship would outrank a full tournament. */
const dollars = sql`div(${tournaments.worth}, ${String(DOLLAR)})`;
const isEmpty = sql`(${tournaments.playerCount} = 0 and ${dollars} = 0)`;
const SORTS = {
  prize: [desc(dollars), desc(tournaments.playerCount)],
  players: [desc(tournaments.playerCount), desc(dollars)],
  start: [asc(tournaments.startTime)],
  newest: [],
};

function isInPhase(phase: 'upcoming' | 'running' | 'finished', now: number): SQL | undefined {
  const { status, startTime, endTime } = tournaments;
  if (phase === 'finished') return or(ne(status, 'open'), lte(endTime, now));
  return and(
    eq(status, 'open'),
    gt(endTime, now),
    (phase === 'upcoming' ? gt : lte)(startTime, now),
  );
}

async function isFound(db: Db, search: string): Promise<SQL | undefined> {
  // The key holds only letters, marks and digits, so it cannot contain LIKE's wildcards.
  const key = searchKeyOf(search);
  return or(
    key ? like(tournaments.nameKey, `%${key}%`) : undefined,
    await isFoundBy(db, search, tournaments),
  );
}

const listRoute = (db: Db, index: Index): Handler =>
  handle(api.listTournaments, async ({ phase, player, sort, search, viewer, cursor, limit }) => {
    const fresh = freshnessOf(index);
    const own =
      player && db.select({ id: parts.tournamentId }).from(parts).where(eq(parts.player, player));
    const friends = db
      .select({ id: parts.tournamentId, count: sql<number>`count(*)::integer`.as('friends') })
      .from(parts)
      .innerJoin(tournaments, eq(tournaments.id, parts.tournamentId))
      .where(
        and(
          isOneOf(parts.player, await findViewersFriends(db, viewer)),
          or(isNotNull(parts.joinedIn), eq(parts.player, tournaments.creator)),
        ),
      )
      .groupBy(parts.tournamentId)
      .as('with_friends');
    const order = sort ? [sql`${friends.id} is null`, isEmpty, ...SORTS[sort]] : [];
    const hidden = isHiddenSeries(tournaments.firstId);
    const rows = await db
      .select({
        state: tournaments.state,
        logo: abouts.logoVersion,
        friends: friends.count,
        hidden,
      })
      .from(tournaments)
      .leftJoin(abouts, eq(abouts.firstId, tournaments.firstId))
      .leftJoin(friends, eq(friends.id, tournaments.id))
      .where(
        and(
          phase && isInPhase(phase, index.status().time),
          // A player's own list includes hidden tournaments, since they may have money to claim there.
          own ? inArray(tournaments.id, own) : sql`not ${hidden}`,
          search ? await isFound(db, search) : undefined,
          cursor && !sort ? lte(tournaments.id, cursor) : undefined,
        ),
      )
      .orderBy(...order, desc(tournaments.id))
      .offset(sort ? Number(cursor ?? 0) : 0)
      .limit(limit + 1);
    const items = rows.map((row) => ({
      ...(row.hidden ? unnamed(row.state) : { ...row.state, logo: row.logo ?? undefined }),
      friends: row.friends ?? undefined,
    }));
    return {
      ...fresh,
      ...(sort ? toSortedPage(items, { cursor, limit }) : toPage(items, limit)),
    };
  });

const standingsRoute = (db: Db, index: Index): Handler =>
  handle(api.getTournament, ({ id: asked, player, cursor = 0n, limit }) => {
    const fresh = freshnessOf(index);
    return db.transaction(
      async (tx) => {
        const [row] = await tx.select().from(tournaments).where(eq(tournaments.id, asked));
        if (!row) throw refusal('not-found.in-index', { kind: 'tournament', id: asked });
        const paid = await findPaid(tx, row.state);
        const rows = await findStandings(tx, asked, paid, {
          offset: Number(cursor),
          limit: limit + 1,
        });
        const { items, next } = toSortedPage(rows, { cursor, limit });
        const own = player && (await findStanding(tx, asked, paid, player));
        const standings = await withReviews(tx, items);
        const [reviewed] = await withReviews(tx, own ? [own] : []);
        const { hasScore, lastPaid } = paid;
        const state = (await isHidden(tx, row.state)) ? unnamed(row.state) : row.state;
        return { ...fresh, ...state, standings, next, own: reviewed, hasScore, lastPaid };
      },
      // All the queries read one snapshot, so that the standings, places and prizes agree.
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    );
  });

const newestRoundRoute = (db: Db, index: Index): Handler =>
  handle(api.getNewestRound, async ({ id }) => {
    const fresh = freshnessOf(index);
    const series = db
      .select({ id: tournaments.firstId })
      .from(tournaments)
      .where(eq(tournaments.id, id));
    const [newest] = await db
      .select({ id: max(tournaments.id) })
      .from(tournaments)
      .where(eq(tournaments.firstId, series));
    if (!newest?.id) throw refusal('not-found.in-index', { kind: 'tournament', id });
    return { ...fresh, id: newest.id };
  });

export const tournamentRoutes = (db: Db, index: Index): Handler[] => [
  listRoute(db, index),
  standingsRoute(db, index),
  newestRoundRoute(db, index),
];
