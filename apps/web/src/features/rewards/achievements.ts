import { formatNumber } from '../../platform/format.ts';
import type { Totals } from './totals.ts';

export const TIERS = ['Bronze', 'Silver', 'Gold'] as const;

/** The wording of a goal for each total. */
export const TASKS: Record<keyof Totals, (target: number) => string> = {
  games: (target) => `Finish ${plural(target, 'game')}`,
  lines: (target) => `Clear ${plural(target, 'line')}`,
  empties: (target) => `Empty the board ${target > 1 ? `${target} times` : 'once'}`,
  best: (target) => `Score ${formatNumber(target)} in Classic or the Daily`,
  endless: (target) => `Score ${formatNumber(target)} in Adventure’s endless game`,
  wins: (target) => `Win ${target > 1 ? `${target} rated matches` : 'a rated match'}`,
  combo: (target) => `Reach a ×${target} combo`,
  burst: (target) => `Clear ${target} lines at once`,
  stars: (target) => `Win ${target} Adventure stars`,
  levels: (target) => `Win ${target} Adventure levels`,
  streak: (target) => `Reach a ${target}-day Daily streak`,
  missions: (target) => `Complete ${target} missions`,
};

export interface Achievement {
  name: string;
  total: Exclude<keyof Totals, 'levels'>;
  /** One target for each tier. Never raise one: players would lose a medal that they have won. */
  targets: [number, number, number];
}

export const ACHIEVEMENTS: Achievement[] = [
  { name: 'Sweeper', total: 'lines', targets: [50, 1000, 10_000] },
  { name: 'High scorer', total: 'best', targets: [2000, 6000, 15_000] },
  { name: 'Chain reaction', total: 'combo', targets: [3, 6, 12] },
  { name: 'Big bang', total: 'burst', targets: [2, 3, 4] },
  { name: 'Spotless', total: 'empties', targets: [1, 10, 50] },
  { name: 'Regular', total: 'games', targets: [5, 100, 500] },
  { name: 'On fire', total: 'streak', targets: [3, 7, 30] },
  { name: 'On a mission', total: 'missions', targets: [3, 30, 150] },
  { name: 'Stargazer', total: 'stars', targets: [15, 120, 300] },
  { name: 'Contender', total: 'wins', targets: [1, 25, 200] },
  { name: 'Unhurried', total: 'endless', targets: [5000, 20_000, 60_000] },
];

/** How many of its tiers are won. */
export function countTiers({ total, targets }: Achievement, totals: Totals): number {
  return targets.filter((target) => totals[total] >= target).length;
}
