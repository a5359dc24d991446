import { t, tIn } from '../../platform/words.ts';
import type { Totals } from './totals.ts';

export const TIERS = [
  tIn('a medal', 'Bronze'),
  tIn('a medal', 'Silver'),
  tIn('a medal', 'Gold'),
] as const;

/** An achievement's name with each tier's metal. */
export const MEDALS: ((name: string) => string)[] = [
  (name) => t('Bronze “{name}”', { name }),
  (name) => t('Silver “{name}”', { name }),
  (name) => t('Gold “{name}”', { name }),
];

/** The wording of a goal for each total. */
export const TASKS: Record<keyof Totals, (target: number) => string> = {
  games: (count) => t('{count, plural, one {Finish # game} other {Finish # games}}', { count }),
  lines: (count) => t('{count, plural, one {Clear # line} other {Clear # lines}}', { count }),
  empties: (count) =>
    t(
      '{count, plural, =1 {Empty the board once} one {Empty the board # time} other {Empty the board # times}}',
      { count },
    ),
  best: (points) => t('Score {points, number} in Classic or the Daily', { points }),
  endless: (points) => t('Score {points, number} in Adventure’s endless game', { points }),
  wins: (count) =>
    t(
      '{count, plural, =1 {Win a rated match} one {Win # rated match} other {Win # rated matches}}',
      { count },
    ),
  combo: (count) => t('Reach a ×{count, number} combo', { count }),
  burst: (count) =>
    t('{count, plural, one {Clear # line at once} other {Clear # lines at once}}', { count }),
  stars: (count) =>
    t('{count, plural, one {Win # Adventure star} other {Win # Adventure stars}}', { count }),
  levels: (count) =>
    t('{count, plural, one {Win # Adventure level} other {Win # Adventure levels}}', { count }),
  streak: (count) =>
    t('{count, plural, one {Reach a #-day Daily streak} other {Reach a #-day Daily streak}}', {
      count,
    }),
  missions: (count) =>
    t('{count, plural, one {Complete # mission} other {Complete # missions}}', { count }),
};

export interface Achievement {
  name: string;
  total: Exclude<keyof Totals, 'levels'>;
  /** One target for each tier. Never raise one: players would lose a medal that they have won. */
  targets: [number, number, number];
}

export const ACHIEVEMENTS: Achievement[] = [
  { name: tIn('name of an achievement', 'Sweeper'), total: 'lines', targets: [50, 1000, 10_000] },
  {
    name: tIn('name of an achievement', 'High scorer'),
    total: 'best',
    targets: [2000, 6000, 15_000],
  },
  { name: tIn('name of an achievement', 'Chain reaction'), total: 'combo', targets: [3, 6, 12] },
  { name: tIn('name of an achievement', 'Big bang'), total: 'burst', targets: [2, 3, 4] },
  { name: tIn('name of an achievement', 'Spotless'), total: 'empties', targets: [1, 10, 50] },
  { name: tIn('name of an achievement', 'Regular'), total: 'games', targets: [5, 100, 500] },
  { name: tIn('name of an achievement', 'On fire'), total: 'streak', targets: [3, 7, 30] },
  { name: tIn('name of an achievement', 'On a mission'), total: 'missions', targets: [3, 30, 150] },
  { name: tIn('name of an achievement', 'Stargazer'), total: 'stars', targets: [15, 120, 300] },
  { name: tIn('name of an achievement', 'Contender'), total: 'wins', targets: [1, 25, 200] },
  {
    name: tIn('name of an achievement', 'Unhurried'),
    total: 'endless',
    targets: [5000, 20_000, 60_000],
  },
];

/** How many of its tiers are won. */
export function countTiers({ total, targets }: Achievement, totals: Totals): number {
  return targets.filter((target) => totals[total] >= target).length;
}
