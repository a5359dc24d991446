import * as api from '@blokaz/api';
import { and, desc, eq, lt, lte } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { signedGames } from '../../db/schema/classic.ts';
import { games } from '../../db/schema/indexer.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Index } from '../../indexer/follow.ts';
import { readReplay, type GameRow } from '../../indexer/games.ts';
import { freshnessOf, toPage } from '../../indexer/paging.ts';
import { findRecorded } from '../../indexer/signed.ts';
import { withReviews } from '../coach/queue.ts';

const toGame = (row: GameRow): api.AnswerOf<typeof api.listGames>['items'][number] =>
  Object.assign(row, { scoredIn: undefined });

export function gameRoutes(db: Db, index: Index): Handler[] {
  return [
    handle(api.listGames, async ({ player, cursor, limit }) => {
      const fresh = freshnessOf(index);
      const rows = await db
        .select()
        .from(games)
        .where(
          and(
            player && eq(games.player, player),
            lt(games.id, api.FIRST_SIGNED_ID),
            cursor ? lte(games.id, cursor) : undefined,
          ),
        )
        .orderBy(desc(games.id))
        .limit(limit + 1);
      return { ...fresh, ...toPage(rows.map(toGame), limit) };
    }),
    handle(api.getGame, async (asked) => {
      const fresh = freshnessOf(index);
      const [signed] = api.isServerGame(asked.id)
        ? await db.select().from(signedGames).where(eq(signedGames.id, asked.id))
        : [];
      const recordedAs = signed && (await findRecorded(db, [signed.deal])).get(signed.deal);
      const [row] = await db
        .select()
        .from(games)
        .where(eq(games.id, recordedAs ?? asked.id));
      if (!row) throw refusal('not-found.in-index', { kind: 'game', id: asked.id });
      const [reviewed] = await withReviews(db, [{ gameId: row.id }]);
      const played = await readReplay(db, row);
      return {
        ...fresh,
        replay: played,
        review: reviewed!.review,
        ...toGame(row),
        signed: recordedAs ? undefined : signed?.game,
      };
    }),
  ];
}
