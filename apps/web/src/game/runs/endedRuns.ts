import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

/** Runs that have ended, until the rewards' code has loaded and credited them. */
export const endedRuns = saved(
  'ended-runs',
  v.object({ version: v.literal(1), all: v.array(v.unknown()) }),
  { version: 1, all: [] },
);
