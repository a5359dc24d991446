import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { randomHex32 } from '../../platform/storage/hex.ts';
import { personal } from '../../platform/storage/personal.ts';
import { saved } from '../../platform/storage/saved.ts';

/** Named numbers that only grow. `keys.ts` lists the names. */
export type Progress = Readonly<Record<string, number>>;

const schema = v.object({
  version: v.literal(1),
  values: v.record(v.string(), v.number()),
  /** A random id in the names of this device's counters. Clearing storage loses both, so new counters start at 0. */
  device: v.string(),
  /** The ids of the latest credited runs. A Live game can end twice, and must not be credited twice. */
  credited: v.array(v.string()),
  /** The goals that had been reached before the last of those runs. */
  reachedBefore: v.array(v.string()),
  /** Only an earlier release wrote this: the wallet whose progress it is. `chain/wallets/people.ts` reads it. */
  wallet: v.optional(v.string()),
});

const BLANK = {
  version: 1 as const,
  values: {},
  device: randomHex32().slice(2, 12),
  credited: [],
  reachedBefore: [],
};

export const savedProgress = personal('progress', schema, BLANK);

/** The progress of another person of this device. */
export const readProgressOf = (person: string): Progress =>
  saved('progress', schema, BLANK, { owner: createStore(() => person) }).get().values;
