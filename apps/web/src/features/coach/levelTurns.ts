import type { Replay, TurnReview } from '@blokaz/engine';
import { LEVELS } from '../adventure/generated/levels.ts';
import { Standing } from '../adventure/standing.ts';

export type Turn = TurnReview & { hasWon?: true };

/** The coach knows no goals, so it must not grade the turn that met a level's. */
export function pardonWinningTurn(replay: Replay, turns: TurnReview[]): Turn[] {
  const level = LEVELS.find(
    ({ grid, deal }) => grid === replay.startGrid?.join('') && BigInt(deal) === replay.deal,
  );
  if (!level || !new Standing(level, [...replay.moves]).isWon) return turns;
  const won: Turn = {
    ...turns.at(-1)!,
    kind: 'unfinished',
    loss: 0,
    better: null,
    hasWon: true,
  };
  return turns.with(-1, won);
}
