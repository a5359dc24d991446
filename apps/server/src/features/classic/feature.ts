import * as api from '@blokaz/api';
import { eq, sql } from 'drizzle-orm';
import { signedGames } from '../../db/schema/classic.ts';
import { handle } from '../../http/handler.ts';
import { forgetSigned } from '../../indexer/signed.ts';
import type { Context, Feature } from '../feature.ts';
import { gameRoutes } from './gameRoutes.ts';
import { takeGame } from './takeGame.ts';
import { weekRoutes } from './weekRoutes.ts';

/** @param wakeKeeper Has the keeper look for top scores that are not on the chain. */
export function classicFeature(context: Context, wakeKeeper?: () => void): Feature {
  const { db, index, findCaller } = context;
  const boards = weekRoutes(db, index);
  const sendGame = handle(api.sendGame, async (game, { request, store }) => {
    const taken = await takeGame(context, game, await findCaller(request), store);
    if (taken.gameId !== undefined) {
      boards.forgetPages();
      wakeKeeper?.();
    }
    return taken;
  });
  const { id, time, game } = signedGames;
  return {
    handlers: [sendGame, ...gameRoutes(db, index), ...boards.handlers],
    personalData: {
      bests: {
        // Anyone can fetch a game's moves by its id.
        export: (tx, player) =>
          tx
            .select({ id, time, score: sql`${game}::jsonb->'score'` })
            .from(signedGames)
            .where(eq(signedGames.player, player)),
        forget: forgetSigned,
      },
    },
  };
}
