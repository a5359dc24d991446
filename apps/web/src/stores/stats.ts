import * as v from 'valibot';
import { saved } from './saved.ts';

const RECENT_GAMES = 20;

const schema = v.object({
  version: v.literal(1),
  best: v.number(),
  games: v.number(),
  lines: v.number(),
  longestCombo: v.number(),
  /** Oldest first. */
  recent: v.array(v.object({ id: v.string(), score: v.number(), isBest: v.boolean() })),
  /** The last UTC day whose Daily was finished, the run of days up to it, and its best score. */
  daily: v.object({ day: v.number(), streak: v.number(), best: v.number() }),
});

type Stats = v.InferOutput<typeof schema>;

export const stats = saved('stats', schema, {
  version: 1,
  best: 0,
  games: 0,
  lines: 0,
  longestCombo: 0,
  recent: [],
  daily: { day: 0, streak: 0, best: 0 },
});

interface Result {
  id: string;
  score: number;
  lines: number;
  longestCombo: number;
  /** For a Daily game, its UTC day number. */
  day?: number;
}

/** The streak as it stands on `today`. Yesterday's still counts, since today's game may yet come. */
export function dailyStreak({ daily }: Stats, today: number): number {
  return today - daily.day <= 1 ? daily.streak : 0;
}

function addDaily(all: Stats, { day, score }: Result): Stats['daily'] {
  const { daily } = all;
  if (day === undefined || day < daily.day) return daily;
  if (day === daily.day) return { ...daily, best: Math.max(daily.best, score) };
  return { day, streak: dailyStreak(all, day) + 1, best: score };
}

/** Counts a finished game, once however often it is reported. */
export function countGame(result: Result): void {
  const { id, score } = result;
  stats.update((all) =>
    all.recent.some((game) => game.id === id)
      ? all
      : {
          version: 1,
          best: Math.max(all.best, score),
          games: all.games + 1,
          lines: all.lines + result.lines,
          longestCombo: Math.max(all.longestCombo, result.longestCombo),
          recent: [...all.recent, { id, score, isBest: all.games > 0 && score > all.best }].slice(
            -RECENT_GAMES,
          ),
          daily: addDaily(all, result),
        },
  );
}
