import * as v from 'valibot';
import { object } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { findProgress, mergeProgress } from './progress.ts';

/** So many of the longest keys and values still fit in a request's body. */
const MOST_SENT = 400;

const WHOLE = 'must be a whole number, 0 or more';
const entries = v.record(
  v.pipe(
    v.string(),
    v.regex(
      /^[a-z][a-z\d.-]{0,47}$/,
      'must be a key of up to 48 small letters, digits, dots and hyphens, starting with a letter',
    ),
  ),
  v.pipe(v.number(WHOLE), v.safeInteger(WHOLE), v.minValue(0, WHOLE)),
  'must be an object',
);

export const progressRoutes = (db: Db): Route[] => [
  route({
    method: 'get',
    path: '/me/progress',
    summary: 'Your progress from every device, merged with that of your linked accounts',
    input: object({}),
    answer: v.object({ progress: entries }),
    needsSignIn: true,
    perMinute: 120,
    handle: async (_input, { player }) => ({ progress: await findProgress(db, player) }),
  }),
  route({
    method: 'post',
    path: '/me/progress',
    summary: `Merges up to ${MOST_SENT} entries into your progress, keeping the larger number under each key`,
    input: object({
      progress: v.pipe(entries, v.maxEntries(MOST_SENT, `must have at most ${MOST_SENT} entries`)),
    }),
    answer: v.object({}),
    needsSignIn: true,
    perMinute: 120,
    handle: ({ progress }, { player }) => mergeProgress(db, player, progress).then(() => ({})),
  }),
];
