import { packMoves, type Move } from '@blokaz/engine';
import { zeroHash, type Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getGame } from './getGame.ts';

interface Proof {
  gameId: bigint;
  /** For a game in a Replay tournament. */
  tournamentId?: bigint;
  seed: Hex;
  score: number;
}

export const submitting: Action<Proof & { words: bigint[]; moveCount: number }> = {
  name: 'submitScore',
  plan(blokaz, _from, { gameId, tournamentId, seed, words, score, moveCount }) {
    const args = [gameId, seed, words, score, moveCount] as const;
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      ((await getGame(chain, gameId))?.moveCount ?? 0) > 0;
    return [
      tournamentId === undefined
        ? call(gameContract(blokaz), 'submitScore', [...args, zeroHash], isDone)
        : call(gameContract(blokaz), 'submitTournamentScore', [tournamentId, ...args], isDone),
    ];
  },
};

/** Has the contract replay a Ranked or Replay game, and record its score. */
export function submitScore(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    gameId,
    tournamentId,
    seed,
    moves,
    score,
    ...options
  }: Proof & { moves: readonly Move[] } & SendOptions,
): Promise<Sent> {
  const proof = {
    gameId,
    tournamentId,
    seed,
    score,
    words: packMoves(moves),
    moveCount: moves.length,
  };
  return send(blokaz, wallet, submitting, proof, options);
}
