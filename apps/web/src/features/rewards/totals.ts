import { countStreak, type DailyDay } from '@blokaz/look';
import { dailiesIn, entriesUnder, sumUnder } from './keys.ts';
import { countMissionsDone } from './missions.ts';
import type { Progress } from './savedProgress.ts';

/** The totals that earn achievements and themes. None of them ever goes down. */
export type Totals = Record<
  | 'games'
  | 'lines'
  | 'empties'
  | 'best'
  | 'endless'
  | 'combo'
  | 'burst'
  | 'stars'
  | 'levels'
  | 'streak'
  | 'wins'
  | 'missions',
  number
>;

/** The days must be sorted. They are split at each gap, so that even years of them take only one pass. */
function longestStreak(days: DailyDay[]): number {
  let longest = 0;
  let start = 0;
  days.forEach((one, index) => {
    const next = days[index + 1];
    if (next && countStreak([one], next) > 0) return;
    longest = Math.max(longest, countStreak(days.slice(start, index + 1), one));
    start = index + 1;
  });
  return longest;
}

export function totalsOf(progress: Progress): Totals {
  const read = (key: string): number => progress[key] ?? 0;
  return {
    games: sumUnder(progress, 'games'),
    lines: sumUnder(progress, 'lines'),
    empties: sumUnder(progress, 'empties'),
    best: read('best'),
    endless: read('endless'),
    combo: Math.max(read('combo'), read('any-combo')),
    burst: read('burst'),
    stars: sumUnder(progress, 'stars'),
    levels: entriesUnder(progress, 'stars').filter(([, stars]) => stars > 0).length,
    streak: longestStreak(dailiesIn(progress)),
    wins: read('wins'),
    missions: countMissionsDone(progress),
  };
}
