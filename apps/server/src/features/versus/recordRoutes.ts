// Results, records and boards. None of these gives a trio or a move.
import * as api from '@blokaz/api';
import { DAY } from '@blokaz/look';
import { and, asc, desc, eq, gte, isNotNull, lt, type SQL, ne } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, findOwners, isOneOf } from '../../db/family.ts';
import { matches, ratings } from '../../db/schema/versus.ts';
import { groupBy } from '../../groupBy.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { findFriends } from '../people/friends.ts';
import { findInvites } from './challenges.ts';
import { findPools } from './quickMatch.ts';
import { byUse, findRatings, type Rating } from './ratings.ts';
import { findBeaten } from './sharedDeals.ts';
import { hasBegun, outcomeOf } from './turns.ts';
import { opponentOf, readAllSeated, readSeated, toSide, toSummary, type Seated } from './view.ts';

/** How many of each are read. */
const MOST = { listed: 20, history: 30, inspected: 10, challenges: 200, near: 5, friends: 50 };

async function findLatest(
  db: Db,
  family: Address[],
  limit: number,
  where?: SQL,
): Promise<Seated[]> {
  const rows = await db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isOneOf(matches.player, family), where))
    .orderBy(desc(matches.createdAt))
    .limit(limit);
  return readAllSeated(
    db,
    rows.map(({ id }) => id),
  );
}

/** The running score with each person who has finished a challenge beside this one, latest first. */
async function findRivals(
  db: Db,
  family: Address[],
  challenges: Seated[],
): Promise<api.AnswerOf<typeof api.listOwnMatches>['rivals']> {
  const results = challenges.flatMap(({ game, others }) =>
    others.flatMap((other) => {
      const outcome = (hasBegun(other) || game.opponentId === other.id) && outcomeOf(game, other);
      return outcome && other.player && !family.includes(other.player)
        ? { player: other.player, outcome }
        : [];
    }),
  );
  const owners = await findOwners(
    db,
    results.map(({ player }) => player),
  );
  return [...groupBy(results.entries(), ([index]) => owners[index]!)].map(([player, some]) => {
    const count = (wanted: string): number =>
      some.filter(([, { outcome }]) => outcome === wanted).length;
    return { player, won: count('won'), lost: count('lost') };
  });
}

/** Keeps to the rating that each person goes by, best first. */
async function onePerPerson(db: Db, accounts: Address[]): Promise<Rating[]> {
  const rows = await db
    .select()
    .from(ratings)
    .where(isOneOf(ratings.player, await findFamily(db, accounts)));
  const owners = await findOwners(
    db,
    rows.sort(byUse).map(({ player }) => player),
  );
  return rows
    .filter((_, index) => owners.indexOf(owners[index]!) === index)
    .sort((a, b) => b.rating - a.rating);
}

async function findNear(db: Db, player: Address): Promise<Rating[]> {
  const [own] = await findRatings(db, await findFamily(db, [player]));
  // More are read than are shown, since some are of the other pool.
  const find = (where: SQL, order: SQL): Promise<Rating[]> =>
    db
      .select()
      .from(ratings)
      .where(where)
      .orderBy(order)
      .limit(8 * MOST.near);
  const found = [
    ...(await find(gte(ratings.rating, own.rating), asc(ratings.rating))),
    ...(await find(lt(ratings.rating, own.rating), desc(ratings.rating))),
  ];
  const rows = await onePerPerson(db, [player, ...found.map((row) => row.player)]);
  const [pool, ...pools] = await findPools(db, [player, ...rows.map((row) => row.player)]);
  const inPool = rows.filter((_, index) => pools[index] === pool);
  const place = inPool.findIndex((row) => row.player === own.player || row.rating < own.rating);
  const at = place < 0 ? inPool.length : place;
  return inPool.slice(Math.max(0, at - MOST.near), at + MOST.near + 1);
}

function meanGrade(grades: number[] | null): number | undefined {
  const graded = grades?.filter((grade) => grade >= 0) ?? [];
  return graded.length > 0
    ? Math.floor(graded.reduce((sum, grade) => sum + grade) / graded.length)
    : undefined;
}

export const recordRoutes = (db: Db): Handler[] => [
  handle(api.getMatch, async ({ id }) => toSummary(await readSeated(db, id), Date.now())),
  handle(api.listOwnMatches, async (_input, { player }) => {
    const family = await findFamily(db, [player]);
    const challenges = await findLatest(db, family, MOST.challenges, eq(matches.pool, 'challenge'));
    // A challenge is listed for as long as anyone can still beat it, however many matches have come since.
    const latest = [
      ...(await findLatest(db, family, MOST.listed, ne(matches.pool, 'challenge'))),
      ...challenges.filter(
        ({ table }, index) => index < MOST.listed || Date.now() < table.closesAt + DAY * 1000,
      ),
    ];
    return {
      matches: latest.map((seated) => {
        // What others do at a rated table is not this player's news.
        const news = [seated.game, ...(seated.game.pool === 'challenge' ? seated.others : [])];
        return {
          ...toSummary(seated, Date.now()),
          playedAt: seated.game.changedAt,
          changedAt: Math.max(...news.map(({ changedAt }) => changedAt)),
        };
      }),
      invites: (await findInvites(db, family)).map((game) => ({
        id: game.id,
        player: game.player!,
        at: game.createdAt,
      })),
      rivals: await findRivals(db, family, challenges),
      beaten: await findBeaten(db, family),
    };
  }),
  handle(api.getRating, async ({ address }) => {
    const family = await findFamily(db, [address]);
    const all = await findRatings(db, family);
    const total = (name: 'won' | 'lost'): number => all.reduce((sum, row) => sum + row[name], 0);
    const latest = await findLatest(db, family, MOST.history, isNotNull(matches.ratingAfter));
    return {
      rating: Math.round(all[0].rating),
      count: all[0].count,
      won: total('won'),
      lost: total('lost'),
      history: latest
        .sort((a, b) => a.game.changedAt - b.game.changedAt)
        .map((seated) => ({
          id: seated.game.id,
          rating: Math.round(seated.game.ratingAfter!),
          outcome: outcomeOf(seated.game, opponentOf(seated))!,
          accuracy: meanGrade(seated.game.grades),
        })),
    };
  }),
  handle(api.listRatings, async ({ player, friends }) => {
    const rows = friends
      ? (await onePerPerson(db, [player, ...(await findFriends(db, player))])).slice(
          0,
          MOST.friends,
        )
      : await findNear(db, player);
    return {
      items: rows.map(({ player, rating, count }) => ({
        player,
        rating: Math.round(rating),
        count,
      })),
    };
  }),
  handle(api.inspectMatches, async ({ address }) => {
    const latest = await findLatest(db, await findFamily(db, [address]), MOST.inspected);
    const items = latest.map(({ game }) => ({
      id: game.id,
      own: toSide(game),
      turns: game.times.map((ms, turn) => ({
        ms,
        accuracy: meanGrade(game.grades?.slice(turn, turn + 1) ?? null),
      })),
    }));
    return { items };
  }),
];
