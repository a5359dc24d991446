import { packMoves, seedHash, type Move } from '@blokaz/engine';
import type { Address, Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import type { StartedGame } from './findStartedGame.ts';
import { getGame } from './getGame.ts';
import { findRankedGame } from './startGame.ts';

interface Handover {
  gameId: bigint;
  seed: Hex;
  score: number;
  /** The secret seed of the next game. */
  nextSeed: Hex;
  /** Needed only when a play key sends it. */
  player?: Address;
}

type Args = Required<Handover> & { words: bigint[]; moveCount: number };

const find = (
  blokaz: Blokaz,
  _from: Address,
  { player, nextSeed, gameId }: Args,
): Promise<StartedGame | null> =>
  findRankedGame(blokaz, { player, seed: nextSeed, lastGameId: gameId });

export const submittingAndStarting: Action<Args, StartedGame> = {
  name: 'submitAndStart',
  find,
  playerOf: ({ player }) => player,
  plan(blokaz, from, args) {
    const { gameId, seed, words, score, moveCount, nextSeed, player } = args;
    const isDone = async (chain: Blokaz): Promise<boolean> => {
      const [next, game] = await Promise.all([find(chain, from, args), getGame(chain, gameId)]);
      return next !== null && next.gameId !== gameId && (game?.moveCount ?? 0) > 0;
    };
    const proof = [gameId, seed, words, score, moveCount] as const;
    return [
      call(gameContract(blokaz), 'submitScore', [...proof, seedHash(nextSeed, player)], isDone),
    ];
  },
};

/**
 * Records a ranked game and starts the next, in one transaction. While the contract is paused no game can
 * start, so use `submitScore` instead.
 */
export function submitAndStart(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    gameId,
    seed,
    moves,
    score,
    nextSeed,
    player = wallet.account.address,
    ...options
  }: Handover & { moves: readonly Move[] } & SendOptions,
): Promise<Sent & StartedGame> {
  const proof = { gameId, seed, score, words: packMoves(moves), moveCount: moves.length };
  return send(blokaz, wallet, submittingAndStarting, { ...proof, nextSeed, player }, options);
}
