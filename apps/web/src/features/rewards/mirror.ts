// Screens keep bests, Dailies and stars in their own stores. These functions copy them to and from progress.
import { versus } from '../../game/runs/savedVersus.ts';
import { KEPT_DAILIES, stats } from '../../game/runs/stats.ts';
import type { Saved } from '../../platform/storage/saved.ts';
import { LEVEL_COUNT } from '../adventure/progress.ts';
import { adventure } from '../adventure/savedAdventure.ts';
import { dailyTries } from '../daily/savedTries.ts';
import { dailiesIn } from './keys.ts';
import type { Progress } from './savedProgress.ts';

/** A try from a wrong clock, or one that does not replay, earns nothing. A late one was still played on its day. */
function readRulings(progress: Progress): [string, number][] {
  return dailyTries.get().all.flatMap(({ day, outcome }): [string, number][] => {
    if (outcome === 'too-early' || outcome === 'illegal-move') return [[`refused.${day}`, 1]];
    return outcome && progress[`refused.${day}`] ? [[`accepted.${day}`, 1]] : [];
  });
}

export function readStores(device: string, progress: Progress): Progress {
  const { best, longestCombo, games, lines, dailies } = stats.get();
  const { stars, endlessBest } = adventure.get();
  const figures = {
    best,
    combo: longestCombo,
    endless: endlessBest,
    wins: versus.get().won,
    [`games.${device}`]: games,
    [`lines.${device}`]: lines,
    ...Object.fromEntries(stars.map((count, index) => [`stars.${index + 1}`, count])),
  };
  return Object.fromEntries([
    ...readRulings(progress),
    ...Object.entries(figures).filter(([, value]) => value > 0),
    ...dailies.map(({ day, date, best }) => [`daily.${day}.${date}`, best]),
  ]);
}

/** Updates a store only if its value would change. Every write triggers another copy, so this prevents a loop. */
function change<T>(store: Saved<T>, make: (value: T) => T): void {
  if (JSON.stringify(make(store.get())) !== JSON.stringify(store.get())) store.update(make);
}

/** Copies what other devices have won into the stores. `progress` must already include what `readStores` returns. */
export function writeStores(progress: Progress): void {
  const raise = (value: number, key: string): number => Math.max(value, progress[key] ?? 0);
  change(stats, (all) => ({
    ...all,
    best: raise(all.best, 'best'),
    longestCombo: raise(all.longestCombo, 'combo'),
    dailies: dailiesIn(progress).slice(-KEPT_DAILIES),
  }));
  change(adventure, (all) => {
    const stars = Array.from({ length: Math.max(LEVEL_COUNT, all.stars.length) }, (_, index) =>
      Math.min(3, raise(all.stars[index] ?? 0, `stars.${index + 1}`)),
    );
    const count = stars.findLastIndex(Boolean) + 1;
    return { ...all, stars: stars.slice(0, count), endlessBest: raise(all.endlessBest, 'endless') };
  });
}
