import * as v from 'valibot';
import { address, bytes, move, noted, oneOf, text } from '../fields.ts';

/** As it stands in a link, with any capitals or punctuation that a chat app has added. */
export const matchId = v.pipe(
  text,
  v.maxLength(40, 'is too long'),
  v.transform((typed) => typed.toLowerCase().replace(/[^a-z\d]/g, '')),
);

export const outcome = oneOf('won', 'lost', 'drawn');

/** One game at a table. It has a `player` or a `program`, or neither if its player has deleted their profile. */
export const side = v.object({
  player: v.optional(address),
  program: v.optional(noted(v.number(), 'Its place in the engine’s `PROGRAMS`')),
  rating: v.optional(noted(v.number(), 'As their game began')),
  score: v.number(),
  isOver: v.boolean(),
});

const turns = v.array(v.array(move));

const change = v.object({
  before: v.number(),
  after: v.number(),
  count: noted(v.number(), 'How many matches have moved it, with this one'),
});

const table = {
  id: v.string(),
  isRated: v.boolean(),
  seedHash: bytes,
  seed: v.optional(noted(bytes, 'Once the table has retired, and every game on it is over')),
  closesAt: noted(v.number(), 'When the table stops seating players'),
  hasLeft: v.boolean(),
  outcome: v.optional(noted(outcome, 'Once both games are over, or this one was left')),
  change: v.optional(change),
};

/** What anyone may know of a match. It has no trio and no move. */
export const matchSummary = v.object({
  ...table,
  own: side,
  opponent: v.optional(side),
  canJoin: noted(v.boolean(), 'It is a challenge with time and a seat left'),
});

/** A match as its player sees it. */
export const match = v.object({
  ...table,
  player: address,
  trios: noted(v.array(v.array(v.string())), 'The shapes’ ids of each trio that has been dealt'),
  turns,
  msLeft: v.optional(noted(v.number(), 'To play the last trio in, while it is open')),
  isOver: v.boolean(),
  opponent: v.optional(
    v.object({
      ...side.entries,
      score: noted(v.number(), 'After the turns that are shown'),
      turns: noted(turns, 'No more of them than you have played'),
    }),
  ),
  invitee: v.optional(noted(address, 'Whom a challenge was sent to, if to one player')),
  others: noted(v.array(side), 'In a challenge, everyone else who has begun, best first'),
});

export type Side = v.InferOutput<typeof side>;
export type MatchSummary = v.InferOutput<typeof matchSummary>;
export type Match = v.InferOutput<typeof match>;
