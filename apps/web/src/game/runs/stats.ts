import * as v from 'valibot';
import { personal } from '../../platform/storage/personal.ts';
import { dayAt, endOfDay } from './dailyStreak.ts';

const RECENT_GAMES = 20;
/** How many Dailies to keep: over five years' worth, even at two a day. */
export const KEPT_DAILIES = 4000;

const schema = v.object({
  version: v.literal(2),
  /** These figures count only games under version 1 of the rules. The bests and `dailies` include other devices'. */
  best: v.number(),
  games: v.number(),
  lines: v.number(),
  longestCombo: v.number(),
  /** Oldest first. */
  recent: v.array(v.object({ id: v.string(), score: v.number(), isBest: v.boolean() })),
  /** Each day's best Daily. The streak is computed from these and not stored, so one wrong date cannot reset it. */
  dailies: v.array(v.object({ day: v.number(), date: v.number(), best: v.number() })),
});

type Stats = v.InferOutput<typeof schema>;

/** Version 1 kept only the last UTC day, its best score, and how many days in a row led up to it. */
function listDailies(stored: unknown): unknown {
  const last = v.object({ day: v.number(), streak: v.number(), best: v.number() });
  const { daily } = v.parse(v.object({ daily: last }), stored);
  const dailies = Array.from({ length: Math.min(daily.streak, KEPT_DAILIES) }, (_, ago) => ({
    day: daily.day - ago,
    date: daily.day - ago,
    best: ago === 0 ? daily.best : 0,
  }));
  return { ...(stored as object), version: 2, dailies: dailies.reverse() };
}

export const stats = personal(
  'stats',
  schema,
  { version: 2, best: 0, games: 0, lines: 0, longestCombo: 0, recent: [], dailies: [] },
  { migrations: [listDailies] },
);

interface Result {
  id: string;
  score: number;
  lines: number;
  longestCombo: number;
  /** For a Daily game, its UTC day number. */
  day?: number;
}

export function dailyBest({ dailies }: Stats, day: number): number {
  return Math.max(0, ...dailies.filter((one) => one.day === day).map(({ best }) => best));
}

function addDaily(all: Stats, { day, score }: Result): Stats['dailies'] {
  if (day === undefined) return all.dailies;
  // A game that is finished late still belongs to the day of its deal.
  const within = Math.max(endOfDay(day - 1), Math.min(Date.now() / 1000, endOfDay(day) - 1));
  const { date } = dayAt(within);
  const others = all.dailies.filter((one) => one.day !== day || one.date !== date);
  const best = Math.max(dailyBest(all, day), score);
  return [...others, { day, date, best }].slice(-KEPT_DAILIES);
}

/** Adds a finished game to the statistics. Reporting the same game again has no effect. */
export function countGame(result: Result): void {
  const { id, score } = result;
  stats.update((all) =>
    all.recent.some((game) => game.id === id)
      ? all
      : {
          version: 2,
          best: Math.max(all.best, score),
          games: all.games + 1,
          lines: all.lines + result.lines,
          longestCombo: Math.max(all.longestCombo, result.longestCombo),
          recent: [...all.recent, { id, score, isBest: all.best > 0 && score > all.best }].slice(
            -RECENT_GAMES,
          ),
          dailies: addDaily(all, result),
        },
  );
}
