import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

const trySchema = v.object({
  /** Its run's. */
  id: v.string(),
  day: v.number(),
  moves: v.string(),
  /** `counted`, `second` if the server had another, or the code of its refusal. None while it waits. */
  outcome: v.optional(v.string()),
  /** The score that the server has for that day. */
  score: v.optional(v.number()),
});

export type DailyTry = v.InferOutput<typeof trySchema>;

/** This device's first try at each of its last ten Dailies. */
export const dailyTries = saved(
  'daily-tries',
  v.object({ version: v.literal(1), all: v.array(trySchema) }),
  { version: 1, all: [] },
);

/** Keeps a try if it is its day's first. One that a wrong clock dealt early gives way. */
export function keepFirstTry(made: DailyTry): void {
  const all = dailyTries.get().all.filter(({ outcome }) => outcome !== 'too-early');
  if (!all.some(({ day }) => day === made.day))
    dailyTries.update(() => ({ version: 1, all: [...all, made].slice(-10) }));
}
