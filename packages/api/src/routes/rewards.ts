import * as v from 'valibot';
import { object } from '../fields.ts';
import { route } from '../route.ts';

/** This many of the longest keys and values still fit in a request's body. */
const MOST_SENT = 400;
const WHOLE = 'must be a whole number, 0 or more';

const progress = v.record(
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

export const getProgress = route({
  method: 'get',
  path: '/me/progress',
  summary: 'Your progress from every device, merged with that of your linked accounts',
  input: object({}),
  answer: v.object({ progress }),
  needsSignIn: true,
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});

export const mergeProgress = route({
  method: 'post',
  path: '/me/progress',
  summary: `Merges up to ${MOST_SENT} entries into your progress, keeping the larger number under each key`,
  input: object({
    progress: v.pipe(progress, v.maxEntries(MOST_SENT, `must have at most ${MOST_SENT} entries`)),
  }),
  answer: v.object({}),
  needsSignIn: true,
  limits: { perMinute: 120, bytes: 32_000, stores: { from: 'progress', bytes: 0 } },
});
