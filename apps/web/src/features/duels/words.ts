import { duelStageOf, type Duel, type DuelStage } from '@blokaz/sdk';
import type { Address } from 'viem';

export const STAGES: Record<DuelStage, string> = {
  waiting: 'Waiting for an opponent',
  joinable: 'Open to join',
  unjoined: 'Nobody joined',
  unstarted: 'No shot was fired',
  'my-turn': 'Your turn',
  'their-turn': 'Their turn',
  reveal: 'You won! Reveal your fleet',
  'their-reveal': 'You lost',
  'take-back': 'You lost, but can take your stake back',
  repaid: 'You lost, and kept your stake',
  won: 'You won',
  lost: 'You lost',
  refunded: 'Called off',
  watching: 'A duel between others',
  unknown: 'Needs a newer Blokaz',
};

const WAITING_STAKE = 'A duel’s stake is waiting for you';

/** Banner text for the stages in which the player must act, most urgent first: only a turn has a short clock. */
const CALLS: Partial<Record<DuelStage, string>> = {
  'my-turn': 'It is your turn in a duel',
  reveal: 'You won a duel. Reveal your fleet to claim it',
  unjoined: WAITING_STAKE,
  unstarted: WAITING_STAKE,
  'take-back': WAITING_STAKE,
};

/** The duels in which this player must act, most urgent first, each with its banner text. */
export function findCalls(
  duels: Duel[],
  player: Address,
  now: number,
): { duel: Duel; stage: DuelStage; text: string }[] {
  const staged = duels
    .toSorted((a, b) => a.deadline - b.deadline)
    .map((duel) => ({ duel, stage: duelStageOf(duel, player, now) }));
  return Object.entries(CALLS).flatMap(([wanted, text]) =>
    staged
      .filter(({ duel, stage }) => stage === wanted && (text !== WAITING_STAKE || duel.stake > 0n))
      .map((found) => ({ ...found, text })),
  );
}
