import { liveDealSeed, playReplay } from '@blokaz/engine';
import { getLiveTurn, getReplay, playTurn, type Wallet } from '@blokaz/sdk';
import { toHex32, type Hex } from '../stores/hex.ts';
import type { RunSlot } from '../runs/machine.ts';
import { readMoves, replayOf, writeDeal, writeMoves, type Run } from '../runs/run.ts';
import { blokaz } from '../network/network.ts';

const TRIO = 3;
const DIGITS_PER_MOVE = 3;

const REDEALT = 'The network changed its last block, so play goes on from your last recorded turn.';
const CAUGHT_UP = 'Picked up from your last recorded turn.';
const EXPIRED = 'This turn waited too long, so the game ended with the score that you had banked.';

/** `again`: there is more to do at once. `idle`: it is the player's move, or the game is over. */
export interface Step {
  next: 'again' | 'soon' | 'idle';
  news?: string;
}

const countMoves = (run: Run): number => run.moves.length / DIGITS_PER_MOVE;

/** Replaces the run's moves and deal with the chain's. Returns false if the node is behind. */
async function restore(slot: RunSlot, run: Run, banked: number, seed?: Hex): Promise<boolean> {
  const replay = (await getReplay(blokaz, BigInt(run.gameId!)))?.replay;
  if (replay?.moves.length !== banked) return false;
  const played = [writeDeal(replay.deal)].flat().slice(0, Math.ceil(banked / TRIO));
  slot.apply(run, 'resume', {
    moves: writeMoves(replay.moves),
    deal: seed ? [...played, seed] : played,
  });
  return true;
}

/**
 * Makes a function that takes one step towards agreement between a Live run and the chain, which
 * is the truth. It keeps nothing that a reload could lose: every step starts from both of them.
 */
export function createTurnTaker(
  slot: RunSlot,
  gameId: bigint,
  wallet: Wallet | undefined,
): () => Promise<Step> {
  /** The moves of the turn last sent from here, which need not be read back. */
  let sent: string | undefined;

  return async () => {
    const turn = await getLiveTurn(blokaz, gameId);
    const run = slot.get();
    if (run?.gameId !== String(gameId)) return { next: 'idle' };
    if (!turn) return { next: 'soon' };

    const banked = turn.moveCount;
    const isLevel = (): boolean =>
      countMoves(run) === banked && playReplay(replayOf(run)).score === turn.score;
    if (turn.state !== 'ready') {
      if (run.status === 'recorded') return { next: 'idle' };
      if (!isLevel() && !(await restore(slot, run, banked))) return { next: 'soon' };
      slot.apply(run, 'record');
      return { next: 'idle', news: turn.state === 'expired' ? EXPIRED : undefined };
    }

    const seeds = [run.deal].flat();
    const trio = banked / TRIO;
    const seed = toHex32(liveDealSeed(turn.blockHash, gameId));
    if (seeds[trio] !== seed) {
      if (seeds.length === trio && (banked === 0 || sent === run.moves) && isLevel()) {
        slot.apply(run, 'deal', { deal: [...seeds, seed] });
        return { next: 'again' };
      }
      const news = seeds.length > trio ? REDEALT : isLevel() ? undefined : CAUGHT_UP;
      return (await restore(slot, run, banked, seed)) ? { next: 'again', news } : { next: 'soon' };
    }

    // Fewer than three moves end the game, so they go only once the run has ended.
    const moves = readMoves(run.moves).slice(banked, banked + TRIO);
    if (!wallet || (moves.length < TRIO && run.status === 'playing')) return { next: 'idle' };
    slot.apply(run, 'send');
    const { hash } = await playTurn(blokaz, wallet, { gameId, blockHash: turn.blockHash, moves });
    if (hash) {
      sent = run.moves.slice(0, (banked + TRIO) * DIGITS_PER_MOVE);
    }
    return { next: 'again' };
  };
}
