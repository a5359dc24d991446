import * as v from 'valibot';
import { personal } from '../../platform/storage/personal.ts';

/** A queue of runs that have ended. Each stays until the rewards code has loaded and credited it. */
export const endedRuns = personal(
  'ended-runs',
  v.object({ version: v.literal(1), all: v.array(v.unknown()) }),
  { version: 1, all: [] },
);
