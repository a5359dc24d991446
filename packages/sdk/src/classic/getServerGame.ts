import * as api from '@blokaz/api';
import { RULES_VERSION, unpackMoves } from '@blokaz/engine';
import type { Blokaz } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { callServer } from '../server/callServer.ts';
import { findDeal } from './recordGame.ts';

/**
 * A game that the server checked first. Its player, deal and moves come from its signature and the chain, so the server
 * is not trusted for them. Once it is on the chain, it has another `id` and no `signed`.
 */
export async function getServerGame(
  blokaz: Blokaz,
  id: bigint,
): Promise<api.AnswerOf<typeof api.getGame> | null> {
  const found = await callServer(blokaz, api.getGame, { id }).catch((error: BlokazError) =>
    error.code === 'not-found' ? null : Promise.reject(error),
  );
  if (!found || !api.isServerGame(found.id)) return found;
  const deal = found.signed && (await findDeal(blokaz, found.signed));
  if (!deal) throw new BlokazError(problem('NotCommitted'));
  const { player, packedMoves, moveCount } = found.signed!;
  return {
    ...found,
    player,
    replay: { rulesVersion: RULES_VERSION, deal, moves: unpackMoves(packedMoves, moveCount) },
  };
}
