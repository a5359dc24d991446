import type { Hex } from 'viem';
import { getBlock, getBlockNumber, readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { toGame, type Game } from '../games/game.ts';
import { getGame } from '../games/getGame.ts';

export type LiveTurn = Pick<Game, 'moveCount' | 'score'> &
  (
    | {
        state: 'ready';
        /** The block hash that deals the next trio. Pass it to the engine's `liveDealSeed`. */
        blockHash: Hex;
      }
    | {
        /** `expired`: the turn waited too long, or the tournament closed. The score so far still counts. */
        state: 'over' | 'expired';
      }
  );

/** Whether a Live game is open, and its turn has not waited too long. */
export function canPlayTurn(blokaz: Blokaz, gameId: bigint): Promise<boolean> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'canPlayTurn',
    args: [gameId],
  });
}

/** Where a Live game stands, or `null` if there is no such game. */
export async function getLiveTurn(blokaz: Blokaz, gameId: bigint): Promise<LiveTurn | null> {
  const [canPlay, game] = await Promise.all([canPlayTurn(blokaz, gameId), getGame(blokaz, gameId)]);
  if (game?.format !== 'live') return null;
  const { moveCount, score } = game;
  if (game.status !== 'active') return { state: 'over', moveCount, score };
  if (canPlay) {
    const { hash } = await getBlock(blokaz.client, { blockNumber: game.lastBlock });
    return { state: 'ready', moveCount, score, blockHash: hash };
  }
  // The two reads may have come from different blocks, so confirm the expiry by reading both from a single block.
  const blockNumber = await getBlockNumber(blokaz.client, { cacheTime: 0 });
  const [stillCan, record] = await Promise.all([
    readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'canPlayTurn',
      args: [gameId],
      blockNumber,
    }),
    readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'getGame',
      args: [gameId],
      blockNumber,
    }),
  ]);
  const hasExpired = !stillCan && toGame(gameId, record).status === 'active';
  return hasExpired
    ? { state: 'expired', moveCount: record.moveCount, score: record.score }
    : getLiveTurn(blokaz, gameId);
}
