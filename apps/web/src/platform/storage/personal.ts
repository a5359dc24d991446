// Two people who share a device share nothing. So each has their own runs, statistics and progress, under keys
// that end in `@<person>`. The device's first person has no such ending.
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { saved, type Saved, type SavedOptions } from './saved.ts';

/** The people of this device. `chain/wallets/people.ts` decides which of them an account belongs to. */
export const devicePeople = saved(
  'people',
  v.object({
    version: v.literal(1),
    /** Who played last, and so whose data a page opens with. */
    last: v.string(),
    /** Each account's person, in the order in which the accounts came. */
    byAccount: v.record(v.string(), v.string()),
  }),
  { version: 1, last: '', byAccount: {} },
);

/** Whose data this tab shows. */
export const currentPerson = createStore(() => devicePeople.get().last);

/** Like `saved`, for a value that each person has their own of. */
export function personal<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  options?: SavedOptions,
): Saved<T> {
  return saved(name, schema, initial, { ...options, owner: currentPerson });
}
