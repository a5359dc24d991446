import { isAddressEqual, zeroHash, type Address } from 'viem';
import type { Duel } from './duel.ts';

/** In seconds. */
export const DUEL_LIMITS = {
  clock: { min: 60, max: 3 * 86_400 },
  /**
   * The time allowed to join, and the time that the winner has to reveal before the
   * loser can take their stake back.
   */
  window: 7 * 86_400,
} as const;

/**
 * Where a duel stands for one player, with every deadline taken into account.
 * - `unjoined` and `unstarted`: time has run out with no winner, and `cancelDuel` frees the stakes.
 * - `reveal`: they have won, and `claimWin` credits them.
 * - `their-reveal`, and 7 days later `take-back`: they have lost a stake, and the winner has not
 *   revealed. In `take-back`, `claimWin` credits their own stake, and the stage becomes `repaid`.
 */
export type DuelStage =
  | 'waiting'
  | 'joinable'
  | 'unjoined'
  | 'unstarted'
  | 'my-turn'
  | 'their-turn'
  | 'reveal'
  | 'their-reveal'
  | 'take-back'
  | 'repaid'
  | 'won'
  | 'lost'
  | 'refunded'
  | 'watching'
  | 'unknown';

/** The side that this player has staked on. */
export function duelSideOf({ sides }: Duel, player: Address | undefined): 0 | 1 | undefined {
  return ([0, 1] as const).find(
    (side) => player && isAddressEqual(sides[side].player, player) && sides[side].root !== zeroHash,
  );
}

export function duelStageOf(duel: Duel, player: Address | undefined, now: number): DuelStage {
  const { status, deadline, lead, sides } = duel;
  const side = duelSideOf(duel, player);
  if (status === 'refunded' || status === 'unknown') return status;
  if (status === 'open') return now > deadline ? 'unjoined' : side === 0 ? 'waiting' : 'joinable';
  if (side === undefined) return 'watching';
  const leads = side === lead;
  if (!leads && duel.isLoserRepaid) return 'repaid';
  if (status === 'paid') return leads ? 'won' : 'lost';
  if (status === 'playing') {
    // After the first shot, the contract itself reports a timeout as a win.
    if (now > deadline && sides[0].shots.length === 0) return 'unstarted';
    return leads ? 'my-turn' : 'their-turn';
  }
  if (leads) return 'reveal';
  if (duel.stake === 0n) return 'lost';
  return now > deadline ? 'take-back' : 'their-reveal';
}
