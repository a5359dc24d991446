import * as v from 'valibot';
import {
  address,
  big,
  bytes,
  flag,
  id,
  noted,
  object,
  oneOf,
  small,
  whole,
  move,
} from '../fields.ts';
import { READ, USUAL } from '../limits.ts';
import { freshness, pageOf, paging } from '../paging.ts';
import { route } from '../route.ts';
import { review } from '../shapes/review.ts';

const game = v.object({
  id: big,
  player: address,
  tournamentId: big,
  seedHash: bytes,
  salt: bytes,
  status: oneOf('active', 'submitted', 'abandoned', 'rejected', 'unknown'),
  format: oneOf('ranked', 'replay', 'live', 'arena', 'unknown'),
  rulesVersion: v.number(),
  moveLimit: v.number(),
  moveCount: v.number(),
  score: v.number(),
  startBlock: big,
  lastBlock: big,
  updatedAt: v.number(),
});

const replay = v.object({
  rulesVersion: v.number(),
  deal: v.union([big, v.pipe(v.array(big), v.readonly())]),
  moves: v.pipe(v.array(move), v.readonly()),
  placed: v.optional(v.pipe(v.array(v.number()), v.readonly())),
});

const upTo = (bits: number): v.GenericSchema<bigint | number | string, number> =>
  v.pipe(whole(bits), v.transform(Number));

/** A Classic game as the key of its commitment signed it. */
const signedGame = {
  player: address,
  number: noted(upTo(32), 'Which of the commitment’s deals it is, from 0'),
  week: upTo(32),
  score: upTo(32),
  moveCount: upTo(16),
  packedMoves: v.pipe(
    v.array(whole(256), 'must be a list'),
    v.maxLength(120, 'must have at most 120 words'),
  ),
  signature: v.pipe(bytes, v.length(2 + 2 * 65, 'must be 65 bytes')),
};

export const sendGame = route({
  method: 'post',
  path: '/games',
  summary:
    'Replays a signed Classic game, and ranks it if it beats its player’s week. One that enters the top 50 is then put on the chain',
  input: object(signedGame),
  answer: v.object({
    gameId: v.optional(noted(big, 'It is missing if the game was no best, and so was not kept')),
    best: noted(v.number(), 'The person’s best that week, now'),
  }),
  limits: { perMinute: USUAL, bytes: 12_000, stores: { from: 'games', bytes: 0 } },
});

export const listGames = route({
  method: 'get',
  path: '/games',
  summary: 'The chain’s games, newest first: everybody’s, or one player’s',
  input: object({ player: v.optional(address), ...paging }),
  answer: pageOf(game),
  limits: READ,
});

export const getGame = route({
  method: 'get',
  path: '/games/:id',
  summary:
    'A game, with its deal and its moves once it has ended, and its review. A game that the server checked first answers under its new id once it is on the chain',
  input: object({ id }),
  answer: v.object({
    ...freshness,
    ...game.entries,
    replay: v.nullable(replay),
    review,
    signed: v.optional(noted(v.object(signedGame), 'For a game that only the server has checked')),
  }),
  limits: READ,
});

const week = noted(v.pipe(small, v.maxValue(99_999, 'is too large')), 'Unix seconds over 604,800');

const row = v.object({
  rank: v.number(),
  player: address,
  score: v.number(),
  gameId: big,
  submittedAt: v.number(),
  percentile: noted(v.number(), 'The share of the others that it is ahead of, rounded down'),
  review,
});

export const getWeek = route({
  method: 'get',
  path: '/weeks/:week',
  summary: 'A week’s board, with every person’s best ranked score',
  input: object({
    week,
    friendsOf: v.optional(noted(address, 'Keeps to this player and those whom they follow')),
    around: v.optional(noted(address, 'Starts the first page a few rows above this player’s')),
    programs: v.optional(noted(flag, 'False leaves out declared programs. Ranks stay'), true),
    limit: paging.limit,
    cursor: v.optional(whole(96)),
  }),
  answer: v.object({ ...pageOf(row).entries, playerCount: v.number() }),
  limits: READ,
});

export const getWeekRow = route({
  method: 'get',
  path: '/weeks/:week/players/:player',
  summary: 'One person’s row on a week’s board, whichever of their accounts scored it',
  input: object({ week, player: address }),
  answer: v.object({ ...freshness, playerCount: v.number(), row: v.nullable(row) }),
  limits: READ,
});
