import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

const sessionSchema = v.object({
  token: v.string(),
  expiresAt: v.number(),
  isLimited: v.boolean(),
  fid: v.optional(v.number()),
});

/** Sessions on the server, by deployment and player. It is `null` for a player who deleted their profile here. */
export const sessions = saved(
  'sessions',
  v.object({ version: v.literal(1), all: v.record(v.string(), v.nullable(sessionSchema)) }),
  { version: 1, all: {} },
);
