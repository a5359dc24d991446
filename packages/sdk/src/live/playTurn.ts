import { packMoves, type Move } from '@blokaz/engine';
import type { Address, Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { getGame } from '../games/getGame.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getLiveTurn } from './getLiveTurn.ts';

interface Turn {
  gameId: bigint;
  blockHash: Hex;
  moves: readonly Move[];
}

/** `banked` is how many moves the game had before this turn, or -1 if the game was already past this turn. */
export const playingTurn: Action<Turn & { player: Address; banked: number }> = {
  name: 'playTurn',
  playerOf: ({ player }) => player,
  plan(blokaz, _from, { gameId, blockHash, moves, banked }) {
    async function isDone(chain: Blokaz): Promise<boolean> {
      const game = await getGame(chain, gameId);
      return game !== null && (game.status !== 'active' || game.moveCount > banked);
    }
    const args = [gameId, blockHash, Number(packMoves(moves)[0] ?? 0n), moves.length] as const;
    const turnIn = (blockTag: 'latest' | 'pending'): Step =>
      call(gameContract(blokaz), 'playTurn', args, isDone, { blockTag });
    const turn = turnIn('latest');
    // A turn is first allowed in the block after the one that dealt it. That block may not exist yet, so if the
    // turn is too early, estimate it against the pending block.
    const estimate: Step['estimate'] = (...args) =>
      turn.estimate(...args).catch((error) => {
        if (explainError(error).code !== 'TurnTooEarly') throw error;
        return turnIn('pending').estimate(...args);
      });
    return [{ ...turn, estimate }];
  },
};

/**
 * Sends a Live turn: three moves, or fewer to end the game. It also resolves, with no hash, if the game has
 * already moved past the turn that `blockHash` dealt, so read the game again afterwards.
 */
export function playTurn(
  blokaz: Blokaz,
  wallet: Wallet,
  { gameId, blockHash, moves, ...options }: Turn & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, playingTurn, { gameId, blockHash, moves }, options, async () => {
    const [turn, game] = await Promise.all([getLiveTurn(blokaz, gameId), getGame(blokaz, gameId)]);
    const hasMovedOn = turn?.state === 'ready' && turn.blockHash !== blockHash;
    return {
      player: game?.player ?? wallet.account.address,
      banked: hasMovedOn ? -1 : (turn?.moveCount ?? 0),
    };
  });
}
