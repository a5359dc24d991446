import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

const sessionSchema = v.object({
  token: v.string(),
  expiresAt: v.number(),
  isLimited: v.boolean(),
  fid: v.optional(v.number()),
});

/** Server sessions, by deployment and player. `null` means that the player deleted their profile on this device. */
export const sessions = saved(
  'sessions',
  v.object({ version: v.literal(1), all: v.record(v.string(), v.nullable(sessionSchema)) }),
  { version: 1, all: {} },
);
