import { formatNumber } from '../../platform/format.ts';
import type { Goal, GoalKind } from './level.ts';
import type { Counter, Standing } from './standing.ts';

const TASKS: Record<GoalKind, (target: number) => string> = {
  gems: (target) => `collect ${plural(target, 'gem')}`,
  ice: (target) => `break ${plural(target, 'ice cell')}`,
  lines: (target) => `clear ${plural(target, 'line')}`,
  score: (target) => `score ${formatNumber(target)}`,
  streak: (target) => `reach combo ×${target}`,
};

const LEFT: Record<GoalKind, (counter: Counter) => string> = {
  gems: ({ target, count }) => `${plural(target - count, 'gem')} to go`,
  ice: ({ target, count }) => `${plural(target - count, 'ice cell')} to go`,
  lines: ({ target, count }) => `${plural(target - count, 'line')} to go`,
  score: ({ target, count }) => `${plural(target - count, 'point')} to go`,
  streak: ({ target, count }) => `a combo of ${count} out of ${target}`,
};

/** What each lesson teaches, for a player who cannot see it happen. */
export const TEACHINGS: Record<GoalKind, string> = {
  gems: 'A gem is collected when its row or column clears.',
  ice: 'Ice cracks when its row or column clears, and breaks the second time.',
  lines: 'A full row or column clears.',
  score: 'Lines score most when they clear together, or in a combo.',
  streak: 'Each move that clears adds one to the combo. Three in a row that clear nothing end it.',
};

/** Such as "Collect 6 gems and clear 8 lines". */
export function describeGoals(goals: Goal[]): string {
  const text = goals.map(({ kind, target }) => TASKS[kind](target)).join(' and ');
  return text[0]!.toUpperCase() + text.slice(1);
}

function describeLeft(counters: Counter[]): string {
  return counters
    .filter(({ count, target }) => count < target)
    .map((counter) => LEFT[counter.kind](counter))
    .join(', and ');
}

export function describeLoss(standing: Standing): [why: string, howClose: string] {
  const { movesLeft, session, counters } = standing;
  const atBest = counters.map((counter) => ({ ...counter, count: counter.best }));
  return [
    movesLeft === 0 ? 'Out of moves' : session.isGameOver ? 'No piece fits' : 'Level ended',
    `You had ${describeLeft(atBest)}.`,
  ];
}

/** What a screen reader is told after the board and the tray. */
export function describeStanding(standing: Standing): string {
  const { counters, session, movesLeft } = standing;
  if (standing.isWon) return `Level won, with ${plural(standing.stars, 'star')}.`;
  if (session.isGameOver) return describeLoss(standing).join('. ');
  if (session.piecesPlaced > 0)
    return `You have ${describeLeft(counters)}. ${plural(movesLeft, 'move')} left.`;
  return `${describeGoals(counters)} within ${plural(movesLeft, 'move')}.`;
}
