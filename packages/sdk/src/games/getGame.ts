import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { toGame, type Game } from './game.ts';

/** A game's record, or `null` if there is none. A failed read throws: it never means "no game". */
export async function getGame(blokaz: Blokaz, gameId: bigint): Promise<Game | null> {
  const raw = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getGame',
    args: [gameId],
  });
  return raw.status === 0 ? null : toGame(gameId, raw);
}
