import { RULES_VERSION, type Replay } from '@blokaz/engine';
import { dayAt } from '../../game/runs/dailyStreak.ts';
import { endedRuns } from '../../game/runs/endedRuns.ts';
import type { Run } from '../../game/runs/run.ts';
import { replayOf } from '../../game/runs/script.ts';
import { goalsOn, isReached } from './goals.ts';
import { merge } from './merge.ts';
import { readStores, writeStores } from './mirror.ts';
import { advanceMissions } from './missions.ts';
import { savedProgress, type Progress } from './savedProgress.ts';
import { tallyGame } from './tally.ts';

const REMEMBERED_RUNS = 50;

const dayOf = ({ changedAt = 0 }: Run): number => dayAt(changedAt / 1000).day;

const findReached = (day: number, progress: Progress): string[] =>
  goalsOn(day, progress)
    .filter(isReached)
    .map(({ id }) => id);

/** A Versus match comes as its replay, since it has lost pieces and no deal seed. */
type Ended = Run & { match?: Replay };

function addRun(progress: Progress, run: Ended, device: string): Progress {
  const game = tallyGame(run.match ?? replayOf(run));
  const add = (key: string, count: number): Progress => ({ [key]: (progress[key] ?? 0) + count });
  // `stats` already counts a classic game and its lines, and `readStores` copies them from there.
  const isClassic = !run.match && run.rulesVersion === RULES_VERSION && !run.startGrid;
  return merge(progress, {
    'any-combo': game.combo,
    burst: game.burst,
    ...add(`empties.${device}`, game.empties),
    ...(!isClassic && add(`games.${device}-relaxed`, 1)),
    ...(!isClassic && add(`lines.${device}-relaxed`, game.lines)),
    ...advanceMissions(progress, game, dayOf(run), device),
  });
}

/**
 * Updates progress from the runs that have ended, from the other stores, and from the profile's copy. It is safe to
 * repeat or interrupt: no game is lost or counted twice.
 */
export function settleProgress(fromProfile: Progress = {}): void {
  const ended = endedRuns.get().all as Ended[];
  const settled = new Set<unknown>();
  const isSaved = savedProgress.update((before) => {
    let { values, credited, reachedBefore } = before;
    for (const run of ended) {
      try {
        if (!credited.includes(run.id)) {
          reachedBefore = findReached(dayOf(run), values);
          values = addRun(values, run, before.device);
          credited = [...credited, run.id].slice(-REMEMBERED_RUNS - ended.length);
        }
        settled.add(run.id);
      } catch (error) {
        // Keep the run in the queue: a newer release may have saved it, and be able to replay it.
        console.warn(error);
      }
    }
    values = merge(values, readStores(before.device, values));
    // What another device earned is not the last game's news.
    const { day } = dayAt(Date.now() / 1000);
    const earnedHere = findReached(day, values);
    values = merge(values, fromProfile);
    reachedBefore = [
      ...reachedBefore,
      ...findReached(day, values).filter((id) => !earnedHere.includes(id)),
    ];
    return { ...before, values, credited, reachedBefore };
  });
  if (isSaved && settled.size > 0) {
    endedRuns.update(({ all }) => ({
      version: 1,
      all: all.filter((run) => !settled.has((run as Run | null)?.id)),
    }));
  }
  writeStores(savedProgress.get().values);
}
