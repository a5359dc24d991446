import { duelStageOf, type Duel, type DuelStage } from '@blokaz/sdk';
import type { Address } from 'viem';
import { t } from '../../platform/words.ts';

export const STAGES: Record<DuelStage, string> = {
  waiting: t('Waiting for an opponent'),
  joinable: t('Open to join'),
  unjoined: t('Nobody joined'),
  unstarted: t('No shot was fired'),
  'my-turn': t('Your turn'),
  'their-turn': t('Their turn'),
  reveal: t('You won! Reveal your fleet'),
  'their-reveal': t('You lost'),
  'take-back': t('You lost, but can take your stake back'),
  repaid: t('You lost, and kept your stake'),
  won: t('You won'),
  lost: t('You lost'),
  refunded: t('Called off'),
  watching: t('A duel between others'),
  unknown: t('Needs a newer Blokaz'),
};

const WAITING_STAKE = t('A duel’s stake is waiting for you');

/** Banner text for the stages in which the player must act, most urgent first: only a turn has a short clock. */
const CALLS: Partial<Record<DuelStage, string>> = {
  'my-turn': t('It is your turn in a duel'),
  reveal: t('You won a duel. Reveal your fleet to claim it'),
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
      .filter(
        ({ duel, stage }) =>
          stage === wanted && (stage === 'my-turn' || stage === 'reveal' || duel.stake > 0n),
      )
      .map((found) => ({ ...found, text })),
  );
}
