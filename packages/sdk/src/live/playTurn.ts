import { packMoves, type Move } from '@blokaz/engine';
import type { Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { getLiveTurn } from './getLiveTurn.ts';

/**
 * Sends a Live turn: three moves, or fewer to end the game. It also returns, with no hash, if the
 * chain has moved on from `blockHash` some other way, so read the game again afterwards.
 */
export function playTurn(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    gameId,
    blockHash,
    moves,
    ...options
  }: { gameId: bigint; blockHash: Hex; moves: readonly Move[] } & SendOptions,
): Promise<Sent> {
  async function isDone(): Promise<boolean> {
    const turn = await getLiveTurn(blokaz, gameId);
    return turn?.state === 'over' || (turn?.state === 'ready' && turn.blockHash !== blockHash);
  }
  const packed = Number(packMoves(moves)[0] ?? 0n);
  return send(
    blokaz,
    wallet,
    [call(gameContract(blokaz), 'playTurn', [gameId, blockHash, packed, moves.length], isDone)],
    options,
  );
}
