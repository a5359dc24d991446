import type { Duel } from '@blokaz/sdk';
import { zeroHash, type Address } from 'viem';

/** How long the loser may also reveal, once the winner's own time has passed. */
export const SECOND_WINDOW = 7 * 86_400;

/** Where a duel stands for one player, with every deadline taken into account. */
export type Stage =
  | 'waiting'
  | 'joinable'
  | 'lapsed'
  | 'my-turn'
  | 'their-turn'
  | 'reveal'
  | 'their-reveal'
  | 'take-over'
  | 'won'
  | 'lost'
  | 'refunded'
  | 'watching';

export const STAGES: Record<Stage, string> = {
  waiting: 'Waiting for an opponent',
  joinable: 'Open to join',
  lapsed: 'Time ran out',
  'my-turn': 'Your turn',
  'their-turn': 'Their turn',
  reveal: 'You won! Reveal your fleet',
  'their-reveal': 'You lost',
  'take-over': 'The win is yours to take',
  won: 'You won',
  lost: 'You lost',
  refunded: 'Called off',
  watching: 'A duel between others',
};

/** The side that this player has staked on. */
export function sideOf({ sides }: Duel, player: Address | undefined): 0 | 1 | undefined {
  return ([0, 1] as const).find(
    (side) => sides[side].player === player && sides[side].root !== zeroHash,
  );
}

export function stageOf(duel: Duel, player: Address | undefined, now: number): Stage {
  const { status, deadline, lead, sides } = duel;
  const side = sideOf(duel, player);
  if (status === 'refunded') return 'refunded';
  if (status === 'open') return now > deadline ? 'lapsed' : side === 0 ? 'waiting' : 'joinable';
  if (side === undefined) return 'watching';
  const leads = side === lead;
  if (status === 'paid') return leads ? 'won' : 'lost';
  if (status === 'playing') {
    // After the first shot, the contract itself reports a timeout as a win.
    if (now > deadline && sides[0].shots.length === 0) return 'lapsed';
    return leads ? 'my-turn' : 'their-turn';
  }
  if (now > deadline + SECOND_WINDOW) return 'lapsed';
  if (leads) return 'reveal';
  return now > deadline ? 'take-over' : 'their-reveal';
}
