import * as v from 'valibot';
import { personal } from '../../platform/storage/personal.ts';

const trySchema = v.object({
  /** The id of the try's run. */
  id: v.string(),
  day: v.number(),
  moves: v.string(),
  /** `counted`, `second` if the server already had a try for that day, or a refusal's code. Undefined until sent. */
  outcome: v.optional(v.string()),
  /** The score that the server has for that day. */
  score: v.optional(v.number()),
});

export type DailyTry = v.InferOutput<typeof trySchema>;

/** This device's first try at each of its last ten Dailies. */
export const dailyTries = personal(
  'daily-tries',
  v.object({ version: v.literal(1), all: v.array(trySchema) }),
  { version: 1, all: [] },
);

/** Saves a try if it is its day's first. A try that was refused as too early, from a wrong clock, is dropped. */
export function keepFirstTry(made: DailyTry): void {
  const all = dailyTries.get().all.filter(({ outcome }) => outcome !== 'too-early');
  if (!all.some(({ day }) => day === made.day))
    dailyTries.update(() => ({ version: 1, all: [...all, made].slice(-10) }));
}

/** Notes the score that the server counts for a day, if this device's try was counted and another has replaced it. */
export function adoptCounted(day: number, score: number): void {
  const isReplaced = (one: DailyTry): boolean =>
    one.day === day && one.score !== undefined && one.score !== score;
  if (!dailyTries.get().all.some(isReplaced)) return;
  dailyTries.update(({ all }) => ({
    version: 1,
    all: all.map((one) => (isReplaced(one) ? { ...one, outcome: 'second', score } : one)),
  }));
}
