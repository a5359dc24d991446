import * as v from 'valibot';
import { address, big, id, noted, object, oneOf } from '../fields.ts';
import { READ } from '../limits.ts';
import { freshness, lobbySearch, pageOf, pageSize, paging } from '../paging.ts';
import { route } from '../route.ts';
import { review } from '../shapes/review.ts';
import { SEASON } from '../tournamentPage.ts';

const terms = v.object({
  name: v.string(),
  token: address,
  entryFee: big,
  inviteSigner: v.optional(address),
  startTime: v.number(),
  joinDeadline: v.number(),
  endTime: v.number(),
  format: oneOf('replay', 'live', 'arena', 'unknown'),
  maxPlayers: v.number(),
  moveLimit: v.number(),
  attempts: v.number(),
  prizeShares: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  referee: v.optional(address),
  reviewSeconds: v.optional(v.number()),
  turnSeconds: v.optional(v.number()),
});

const tournament = v.object({
  id: big,
  terms,
  status: oneOf('open', 'settled', 'refunded', 'cancelled', 'unknown'),
  creator: address,
  rulesVersion: v.number(),
  playerCount: v.number(),
  sponsorship: big,
  prizePool: big,
  canFinalize: v.boolean(),
  pagesLeft: v.number(),
  lastChange: v.optional(v.number()),
  joiningWasBlocked: v.boolean(),
  hasStrikes: v.boolean(),
  series: v.optional(v.object({ firstId: big, nextId: big, isWeekly: v.boolean() })),
});

const standing = v.object({
  player: address,
  place: v.number(),
  score: v.number(),
  gameId: big,
  prize: big,
  review,
});

export const listTournaments = route({
  method: 'get',
  path: '/tournaments',
  summary:
    'Tournaments: all, those in a phase, or those that a player created, joined or sponsored. They come newest first, or by a `sort`, which puts the empty ones last. `search` takes part of a name, an organiser or a number',
  input: object({
    phase: v.optional(oneOf('upcoming', 'running', 'finished')),
    player: v.optional(address),
    sort: v.optional(oneOf('prize', 'players', 'start', 'newest')),
    ...lobbySearch,
    ...paging,
  }),
  answer: pageOf(
    v.object({
      ...tournament.entries,
      logo: v.optional(noted(v.string(), 'The version of its logo, if it has one')),
      friends: v.optional(
        noted(v.number(), 'How many of the viewer’s friends run it or are in it'),
      ),
    }),
  ),
  limits: READ,
});

export const getTournament = route({
  method: 'get',
  path: '/tournaments/:id',
  summary: 'A tournament, with a page of its standings and one player’s own row',
  input: object({
    id,
    player: v.optional(address),
    cursor: paging.cursor,
    limit: v.optional(pageSize, 100),
  }),
  answer: v.object({
    ...freshness,
    ...tournament.entries,
    standings: v.array(standing),
    next: big,
    own: v.optional(standing),
    hasScore: v.boolean(),
    lastPaid: noted(v.number(), 'The score in the last paid place, or 0 while that is free'),
  }),
  limits: READ,
});

export const getSeason = route({
  method: 'get',
  path: '/tournaments/:id/season',
  summary: `The season of ${SEASON.rounds} rounds that a weekly tournament is part of: its best ${SEASON.shown}, and one player’s own row`,
  input: object({ id, player: v.optional(address) }),
  answer: v.object({
    ...freshness,
    season: v.number(),
    table: v.array(
      v.object({ player: address, place: v.number(), points: v.number(), rounds: v.number() }),
    ),
    rounds: v.array(v.object({ id: big, isCounted: v.boolean() })),
  }),
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});

export const getNewestRound = route({
  method: 'get',
  path: '/tournaments/:id/newest',
  summary: 'The newest round of the series that a tournament is part of, or else that tournament',
  input: object({ id }),
  answer: v.object({ ...freshness, id: big }),
  limits: READ,
});

export const getHouseCup = route({
  method: 'get',
  path: '/house-cup',
  summary:
    'The next round that can be joined of a weekly tournament that an operator runs, free and open to all',
  input: object({}),
  answer: v.object({
    now: noted(v.number(), 'The time to count down from, in unix seconds'),
    cup: v.optional(
      v.object({ id: big, name: v.string(), startTime: v.number(), joinDeadline: v.number() }),
    ),
  }),
  limits: READ,
});
