import * as v from 'valibot';
import { DAILY_MOVE_LIMIT } from '../dailyRules.ts';
import { address, between, move, noted, object, whole } from '../fields.ts';
import { READ } from '../limits.ts';
import { route } from '../route.ts';

const count = v.pipe(whole(24), v.transform(Number));

const MOVES = `must be a list of 1 to ${DAILY_MOVE_LIMIT} moves`;

const result = v.object({
  player: address,
  score: v.number(),
  moveCount: v.number(),
  lines: v.number(),
});

export const sendDailyTry = route({
  method: 'post',
  path: '/daily',
  summary: 'Replays a try at the Daily. Answers with the try that counts: the first to arrive',
  input: v.pipe(
    object({
      day: noted(count, 'Whole days since 1970 in UTC, which is the deal seed'),
      moves: v.pipe(
        v.array(move, MOVES),
        v.minLength(1, MOVES),
        v.maxLength(DAILY_MOVE_LIMIT, MOVES),
      ),
      date: v.optional(noted(count, 'The day on the player’s own calendar')),
      utcOffset: v.optional(noted(between(-720, 840), 'Minutes ahead of UTC'), 0),
    }),
    v.check(
      ({ day, date = day }) => Math.abs(date - day) <= 1,
      'must have a "date" within one of its "day"',
    ),
  ),
  answer: v.object({
    first: result,
    played: v.array(v.object({ day: v.number(), date: v.number(), score: v.number() })),
  }),
  needsSignIn: true,
  limits: { perMinute: 60, bytes: 16_000, stores: { from: 'accounts', bytes: 350 } },
});

export const getDaily = route({
  method: 'get',
  path: '/daily/:day',
  summary: 'A day’s first tries as a histogram, and the share of the others that a score beats',
  input: object({ day: count, score: v.optional(count) }),
  answer: v.object({
    players: v.number(),
    closesAt: v.number(),
    histogram: noted(
      v.object({ step: v.number(), counts: v.array(v.number()) }),
      'Each count spans `step` points from 0, and the last has no end',
    ),
    standing: v.optional(v.object({ rank: v.number(), percentile: v.number() })),
  }),
  limits: READ,
});

export const getDailyFriends = route({
  method: 'get',
  path: '/daily/:day/friends',
  summary: 'The player’s own first try of a day, and the best 100 of their friends’',
  input: object({ day: count }),
  answer: v.object({ own: v.optional(result), friends: v.array(result) }),
  needsSignIn: true,
  limits: READ,
});
