import { t, tIn } from '../../platform/words.ts';
import type { Chapter } from './chapters.ts';
import type { Goal, GoalKind } from './level.ts';
import type { Counter, Standing } from './standing.ts';

export const CHAPTER_NAMES: Record<Chapter, string> = {
  Meadow: tIn('chapter of Adventure', 'Meadow'),
  Glacier: tIn('chapter of Adventure', 'Glacier'),
  Dunes: tIn('chapter of Adventure', 'Dunes'),
  Volcano: tIn('chapter of Adventure', 'Volcano'),
  Reef: tIn('chapter of Adventure', 'Reef'),
  Forest: tIn('chapter of Adventure', 'Forest'),
  Caverns: tIn('chapter of Adventure', 'Caverns'),
  // Not translated: the key is an id.
  'Sweet Shop': tIn('chapter of Adventure', 'Sweet Shop'),
  Castle: tIn('chapter of Adventure', 'Castle'),
  Cosmos: tIn('chapter of Adventure', 'Cosmos'),
};

const TASKS: Record<GoalKind, (target: number) => string> = {
  gems: (count) => t('{count, plural, one {Collect # gem} other {Collect # gems}}', { count }),
  ice: (count) => t('{count, plural, one {Break # ice cell} other {Break # ice cells}}', { count }),
  lines: (count) => t('{count, plural, one {Clear # line} other {Clear # lines}}', { count }),
  score: (count) => t('Score {points, number}', { points: count }),
  streak: (count) => t('Reach combo ×{count, number}', { count }),
};

const BRIEFS: Record<GoalKind, (count: number, moves: number) => string> = {
  gems: (count, moves) =>
    t(
      'Collect {count, plural, one {# gem} other {# gems}} within {moves, plural, one {# move} other {# moves}}.',
      { count, moves },
    ),
  ice: (count, moves) =>
    t(
      'Break {count, plural, one {# ice cell} other {# ice cells}} within {moves, plural, one {# move} other {# moves}}.',
      { count, moves },
    ),
  lines: (count, moves) =>
    t(
      'Clear {count, plural, one {# line} other {# lines}} within {moves, plural, one {# move} other {# moves}}.',
      { count, moves },
    ),
  score: (count, moves) =>
    t('Score {count, number} within {moves, plural, one {# move} other {# moves}}.', {
      count,
      moves,
    }),
  streak: (count, moves) =>
    t('Reach combo ×{count, number} within {moves, plural, one {# move} other {# moves}}.', {
      count,
      moves,
    }),
};

const LEFT: Record<GoalKind, (counter: Counter) => string> = {
  gems: ({ target, count }) =>
    t('{count, plural, one {You have # gem to go.} other {You have # gems to go.}}', {
      count: target - count,
    }),
  ice: ({ target, count }) =>
    t('{count, plural, one {You have # ice cell to go.} other {You have # ice cells to go.}}', {
      count: target - count,
    }),
  lines: ({ target, count }) =>
    t('{count, plural, one {You have # line to go.} other {You have # lines to go.}}', {
      count: target - count,
    }),
  score: ({ target, count }) =>
    t('{count, plural, one {You have # point to go.} other {You have # points to go.}}', {
      count: target - count,
    }),
  streak: ({ target, count }) =>
    t('You have a combo of {count, number} out of {target, number}.', { count, target }),
};

const MISSED: Record<GoalKind, (counter: Counter) => string> = {
  gems: ({ target, count }) =>
    t('{count, plural, one {You had # gem to go.} other {You had # gems to go.}}', {
      count: target - count,
    }),
  ice: ({ target, count }) =>
    t('{count, plural, one {You had # ice cell to go.} other {You had # ice cells to go.}}', {
      count: target - count,
    }),
  lines: ({ target, count }) =>
    t('{count, plural, one {You had # line to go.} other {You had # lines to go.}}', {
      count: target - count,
    }),
  score: ({ target, count }) =>
    t('{count, plural, one {You had # point to go.} other {You had # points to go.}}', {
      count: target - count,
    }),
  streak: ({ target, count }) =>
    t('You had a combo of {count, number} out of {target, number}.', { count, target }),
};

/** What each lesson teaches, for a player who cannot see it happen. */
export const TEACHINGS: Record<GoalKind, string> = {
  gems: t('A gem is collected when its row or column clears.'),
  ice: t('Ice cracks when its row or column clears, and breaks the second time.'),
  lines: t('A full row or column clears.'),
  score: t('Lines score most when they clear together, or in a combo.'),
  streak: t(
    'Each move that clears adds one to the combo. Three in a row that clear nothing end it.',
  ),
};

/** Such as "Collect 6 gems · Clear 8 lines". */
export function describeGoals(goals: Goal[]): string {
  return goals.map(({ kind, target }) => TASKS[kind](target)).join(' · ');
}

function describeLeft(counters: Counter[], sentences: typeof LEFT): string {
  return counters
    .filter(({ count, target }) => count < target)
    .map((counter) => sentences[counter.kind](counter))
    .join(' ');
}

export function describeLoss(standing: Standing): [why: string, howClose: string] {
  const { movesLeft, session, counters } = standing;
  const atBest = counters.map((counter) => ({ ...counter, count: counter.best }));
  return [
    movesLeft === 0
      ? t('Out of moves')
      : session.isGameOver
        ? t('No piece fits')
        : t('Level ended'),
    describeLeft(atBest, MISSED),
  ];
}

/** What a screen reader is told after the board and the tray. */
export function describeStanding(standing: Standing): string {
  const { counters, session, movesLeft } = standing;
  if (standing.isWon)
    return t('{count, plural, one {Level won, with # star.} other {Level won, with # stars.}}', {
      count: standing.stars,
    });
  if (session.isGameOver) return describeLoss(standing).join('. ');
  const moves = t('{count, plural, one {# move left.} other {# moves left.}}', {
    count: movesLeft,
  });
  if (session.piecesPlaced > 0) return `${describeLeft(counters, LEFT)} ${moves}`;
  const { kind, target } = counters[0]!;
  return counters.length === 1
    ? BRIEFS[kind](target, movesLeft)
    : `${describeGoals(counters)}. ${moves}`;
}
