// The names in a player's progress. A released name never changes its meaning.
//
//   best, combo                    The best score and longest combo under version 1 of the rules
//   any-combo, burst               The longest combo, and the most lines in one move, in any mode
//   endless                        The best endless Relaxed score
//   wins                           Rated Versus matches won
//   stars.<level>                  An Adventure level's stars
//   daily.<day>.<date>             A Daily's best score
//   refused.<day>, accepted.<day>  1 if the server refused that day's try as false, and if it later took one
//   games.<counter>, lines.<counter>, empties.<counter>
//   mission.<day>.<measure>.<target>.<counter>
//
// Only one device writes to a counter, so taking the larger number loses nothing. A total is their sum.
import type { DailyDay } from '@blokaz/look';
import type { Progress } from './savedProgress.ts';

/** The entries under a name, each with the remaining parts of its key. */
export function entriesUnder(progress: Progress, name: string): [string[], number][] {
  return Object.entries(progress)
    .filter(([key]) => key.startsWith(`${name}.`))
    .map(([key, value]) => [key.slice(name.length + 1).split('.'), value]);
}

export function sumUnder(progress: Progress, name: string): number {
  return entriesUnder(progress, name).reduce((sum, [, value]) => sum + value, 0);
}

/** Oldest first. */
export function dailiesIn(progress: Progress): (DailyDay & { best: number })[] {
  return entriesUnder(progress, 'daily')
    .map(([[day, date], best]) => ({ day: Number(day), date: Number(date), best }))
    .filter(({ day, date }) => Number.isInteger(day) && Number.isInteger(date))
    .filter(({ day }) => !progress[`refused.${day}`] || progress[`accepted.${day}`])
    .sort((a, b) => a.day - b.day || a.date - b.date);
}
