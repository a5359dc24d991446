import * as v from 'valibot';
import { address, big, bytes, flag, id, noted, object, oneOf, small, whole } from '../fields.ts';
import { READ } from '../limits.ts';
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

const move = v.object({ pieceIndex: v.number(), row: v.number(), col: v.number() });

const replay = v.object({
  rulesVersion: v.number(),
  deal: v.union([big, v.pipe(v.array(big), v.readonly())]),
  moves: v.pipe(v.array(move), v.readonly()),
  placed: v.optional(v.pipe(v.array(v.number()), v.readonly())),
});

export const listGames = route({
  method: 'get',
  path: '/games',
  summary: 'Games, newest first: everybody’s, or one player’s',
  input: object({ player: v.optional(address), ...paging }),
  answer: pageOf(game),
  limits: READ,
});

export const getGame = route({
  method: 'get',
  path: '/games/:id',
  summary: 'A game, with its deal and its moves once they are on the chain, and its review',
  input: object({ id }),
  answer: v.object({ ...freshness, ...game.entries, replay: v.nullable(replay), review }),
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
