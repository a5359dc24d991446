import { DAILY_MOVE_LIMIT } from '@blokaz/look';
import * as v from 'valibot';
import { address, object, whole } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { findFriends } from '../people/friends.ts';
import { findBoard } from './board.ts';
import { closingOf, requireBegun } from './days.ts';
import { countTry, exportDailies, findTries, type Try } from './tries.ts';

const MOST_FRIENDS = 100;

const count = v.pipe(whole(24), v.transform(Number));

function between(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

const MOVES = `must be a list of 1 to ${DAILY_MOVE_LIMIT} moves`;
const trySchema = v.pipe(
  object({
    day: v.pipe(count, v.description('Whole days since 1970 in UTC, which is the deal seed')),
    moves: v.pipe(
      v.array(object({ pieceIndex: between(0, 2), row: between(0, 8), col: between(0, 8) }), MOVES),
      v.minLength(1, MOVES),
      v.maxLength(DAILY_MOVE_LIMIT, MOVES),
    ),
    date: v.optional(v.pipe(count, v.description('The day on the player’s own calendar'))),
    utcOffset: v.optional(v.pipe(between(-720, 840), v.description('Minutes ahead of UTC')), 0),
  }),
  v.check(
    ({ day, date = day }) => Math.abs(date - day) <= 1,
    'must have a "date" within one of its "day"',
  ),
);

const resultSchema = v.object({
  player: address,
  score: v.number(),
  moveCount: v.number(),
  lines: v.number(),
});

/** A try, less what tells where its player lives. */
function toResult({ player, score, moveCount, lines }: Try): v.InferOutput<typeof resultSchema> {
  return { player, score, moveCount, lines };
}

export function dailyRoutes(db: Db): Route[] {
  return [
    route({
      method: 'post',
      path: '/daily',
      summary: 'Replays a try at the Daily. Answers with the try that counts: the first to arrive',
      needsSignIn: true,
      perMinute: 60,
      input: trySchema,
      answer: v.object({
        first: resultSchema,
        played: v.array(v.object({ day: v.number(), date: v.number(), score: v.number() })),
      }),
      async handle({ date, ...sent }, { player }) {
        const first = await countTry(db, { ...sent, player, date: date ?? sent.day });
        const all = await exportDailies(db, player);
        return {
          first: toResult(first),
          played: all.map(({ day, date, score }) => ({ day, date, score })),
        };
      },
    }),
    route({
      method: 'get',
      path: '/daily/:day',
      summary: 'A day’s first tries as a histogram, and the share of the others that a score beats',
      input: object({ day: count, score: v.optional(count) }),
      answer: v.object({
        players: v.number(),
        closesAt: v.number(),
        histogram: v.pipe(
          v.object({ step: v.number(), counts: v.array(v.number()) }),
          v.description('Each count spans `step` points from 0, and the last has no end'),
        ),
        standing: v.optional(v.object({ rank: v.number(), percentile: v.number() })),
      }),
      async handle({ day, score }) {
        requireBegun(day);
        return { ...(await findBoard(db, day, score)), closesAt: closingOf(day) };
      },
    }),
    route({
      method: 'get',
      path: '/daily/:day/friends',
      summary: `The player’s own first try of a day, and the best ${MOST_FRIENDS} of their friends’`,
      needsSignIn: true,
      input: object({ day: count }),
      answer: v.object({ own: v.optional(resultSchema), friends: v.array(resultSchema) }),
      async handle({ day }, { player }) {
        requireBegun(day);
        const [own] = await findTries(db, day, [player], 1);
        const others = (await findFriends(db, player)).filter((friend) => friend !== player);
        const friends = await findTries(db, day, others, MOST_FRIENDS);
        return { own: own && toResult(own), friends: friends.map(toResult) };
      },
    }),
  ];
}
