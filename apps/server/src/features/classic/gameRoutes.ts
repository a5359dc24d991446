import { and, desc, eq, lte } from 'drizzle-orm';
import * as v from 'valibot';
import { address, big, object, oneOf } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import { readReplay, type GameRow } from '../../indexer/games.ts';
import type { Db } from '../../db/database.ts';
import { credits, games, trophies } from '../../db/schema/indexer.ts';
import { Refusal } from '../../http/refusal.ts';
import { withReviews } from '../coach/queue.ts';
import {
  freshness,
  freshnessOf,
  game,
  id,
  pageOf,
  paging,
  replay,
  review,
  toPage,
} from '../../indexer/shapes.ts';

const toGame = (row: GameRow): v.InferOutput<typeof game> =>
  Object.assign(row, { scoredIn: undefined });

/** Games, and what their players hold. */
export function gameRoutes(db: Db, index: Index): Route[] {
  return [
    route({
      method: 'get',
      path: '/games',
      summary: 'Games, newest first: everybody’s, or one player’s',
      input: object({ player: v.optional(address), ...paging }),
      answer: pageOf(game),
      async handle({ player, cursor, limit }) {
        const fresh = freshnessOf(index);
        const rows = await db
          .select()
          .from(games)
          .where(
            and(player && eq(games.player, player), cursor ? lte(games.id, cursor) : undefined),
          )
          .orderBy(desc(games.id))
          .limit(limit + 1);
        return { ...fresh, ...toPage(rows.map(toGame), limit) };
      },
    }),
    route({
      method: 'get',
      path: '/games/:id',
      summary: 'A game, with its deal and its moves once they are on the chain, and its review',
      input: object({ id }),
      answer: v.object({ ...freshness, ...game.entries, replay: v.nullable(replay), review }),
      async handle(asked) {
        const fresh = freshnessOf(index);
        const [row] = await db.select().from(games).where(eq(games.id, asked.id));
        if (!row) throw new Refusal('not-found', `The index has no game ${asked.id}.`);
        const [reviewed] = await withReviews(db, [{ gameId: row.id }]);
        const played = await readReplay(db, row);
        return { ...fresh, replay: played, review: reviewed!.review, ...toGame(row) };
      },
    }),
    route({
      method: 'get',
      path: '/trophies',
      summary: 'Minted trophies, newest first: everybody’s, or those that one player won',
      input: object({ winner: v.optional(address), ...paging }),
      answer: pageOf(
        v.object({
          id: big,
          winner: address,
          owner: address,
          kind: oneOf('week', 'tournament', 'duel'),
          contest: big,
        }),
      ),
      async handle({ winner, cursor, limit }) {
        const fresh = freshnessOf(index);
        const rows = await db
          .select()
          .from(trophies)
          .where(
            and(
              winner && eq(trophies.winner, winner),
              cursor ? lte(trophies.id, cursor) : undefined,
            ),
          )
          .orderBy(desc(trophies.id))
          .limit(limit + 1);
        return { ...fresh, ...toPage(rows, limit) };
      },
    }),
    route({
      method: 'get',
      path: '/credits/:account',
      summary:
        'What an account has been credited and has not claimed. A prize is credited once its tournament is finalized',
      input: object({ account: address }),
      answer: v.object({
        ...freshness,
        items: v.array(
          v.object({
            account: address,
            ledger: oneOf('BlokzGame', 'BlokzDuel'),
            token: address,
            amount: big,
          }),
        ),
      }),
      handle: async ({ account }) => ({
        ...freshnessOf(index),
        items: await db.select().from(credits).where(eq(credits.account, account)),
      }),
    }),
  ];
}
