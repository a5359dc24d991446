import { packMoves, type Move } from '@blokaz/engine';
import type { Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { getGame } from './getGame.ts';

interface Proof {
  gameId: bigint;
  /** For a game in a Replay tournament. */
  tournamentId?: bigint;
  seed: Hex;
  moves: readonly Move[];
  score: number;
}

/** Has the contract replay a Ranked or Replay game, and record its score. */
export function submitScore(
  blokaz: Blokaz,
  wallet: Wallet,
  { gameId, tournamentId, seed, moves, score, ...options }: Proof & SendOptions,
): Promise<Sent> {
  const args = [gameId, seed, packMoves(moves), score, moves.length] as const;
  const isDone = async (): Promise<boolean> =>
    ((await getGame(blokaz, gameId))?.moveCount ?? 0) > 0;
  const submit =
    tournamentId === undefined
      ? call(gameContract(blokaz), 'submitScore', args, isDone)
      : call(gameContract(blokaz), 'submitTournamentScore', [tournamentId, ...args], isDone);
  return send(blokaz, wallet, [submit], options);
}
