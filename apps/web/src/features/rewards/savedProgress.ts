import * as v from 'valibot';
import { randomHex32 } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

/** Named numbers that only grow. `rewards/keys.ts` lists the names. */
export type Progress = Readonly<Record<string, number>>;

export const savedProgress = saved(
  'progress',
  v.object({
    version: v.literal(1),
    values: v.record(v.string(), v.number()),
    /** Names this device's counters. It is lost with them, so cleared storage starts new ones. */
    device: v.string(),
    /** The ids of the latest runs that were credited, since a Live game can end twice. */
    credited: v.array(v.string()),
    /** The goals that had been reached before the last of those runs. */
    reachedBefore: v.array(v.string()),
    /** The wallet whose profile this progress is saved to. */
    wallet: v.optional(v.string()),
  }),
  { version: 1, values: {}, device: randomHex32().slice(2, 12), credited: [], reachedBefore: [] },
);
