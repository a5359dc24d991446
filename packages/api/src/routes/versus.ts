import * as v from 'valibot';
import { address, between, flag, move, noted, object, text } from '../fields.ts';
import { READ, USUAL } from '../limits.ts';
import { route } from '../route.ts';
import { match, matchId, matchSummary, outcome, side } from '../shapes/match.ts';

/** What the routes that seat a player have in common. Each is safe to repeat. */
const seating = {
  method: 'post',
  answer: match,
  needsSignIn: true,
  limits: { perMinute: 60, bytes: 200, stores: { from: 'matches', bytes: 0 } },
} as const;

/** And those that play a match. */
const playing = {
  method: 'post',
  answer: match,
  needsSignIn: true,
  limits: {
    perMinute: (usual: number) => 2 * usual,
    bytes: 500,
    stores: 'the turns of a match that was paid for',
    isUrgent: true,
  },
} as const;

export const quickMatch = route({
  path: '/matches',
  summary:
    'Starts a rated match, and deals its first trio. If you have one in play, it answers with that',
  input: object({}),
  ...seating,
});

export const createChallenge = route({
  path: '/challenges',
  summary:
    'Opens an unrated table that anyone with your match’s id can join for a week. It deals nothing yet',
  input: object({ invitee: v.optional(noted(address, 'A player who is told of it')) }),
  ...seating,
});

export const joinChallenge = route({
  path: '/matches/:id/join',
  summary: 'Takes a seat at a challenge’s table, to race this match. It deals nothing yet',
  input: object({ id: matchId }),
  ...seating,
});

export const rematch = route({
  path: '/matches/:id/rematch',
  summary:
    'Plays the same opponent on a new deal: rated against one of our programs, and as a challenge to a person',
  input: object({ id: matchId }),
  ...seating,
});

export const dealTrio = route({
  path: '/matches/:id/deal',
  summary: 'Deals the next trio and starts its clock, unless one is open',
  input: object({ id: matchId }),
  ...playing,
});

export const playMatchTurn = route({
  path: '/matches/:id/turns',
  summary:
    'Plays the open trio. A late turn is empty, and one that has been played already stays as it is',
  input: object({
    id: matchId,
    turn: noted(between(0, 14), 'Counted from 0'),
    moves: v.pipe(v.array(move, 'must be a list'), v.maxLength(3, 'must have at most 3 moves')),
    deal: v.optional(noted(flag, 'Also deals the next trio, unless this turn was late'), false),
  }),
  ...playing,
});

export const leaveMatch = route({
  path: '/matches/:id/leave',
  summary: 'Gives a match up, which loses it',
  input: object({ id: matchId }),
  ...playing,
});

export const getMatch = route({
  method: 'get',
  path: '/matches/:id',
  summary: 'A match’s players and result',
  input: object({ id: matchId }),
  answer: matchSummary,
  limits: READ,
});

export const getOwnMatch = route({
  method: 'get',
  path: '/me/matches/:id',
  summary: 'Your own game at this match’s table, if you have one. It starts no clock',
  input: object({ id: matchId }),
  answer: v.object({ match: v.optional(match) }),
  needsSignIn: true,
  limits: { perMinute: USUAL, bytes: 0, stores: 'nothing', isUrgent: true },
});

export const listOwnMatches = route({
  method: 'get',
  path: '/me/matches',
  summary:
    'Your latest matches, the challenges that wait for you, your running score with each friend, and who has beaten a deal that you shared',
  input: object({}),
  answer: v.object({
    matches: v.array(
      v.object({
        ...matchSummary.entries,
        playedAt: noted(v.number(), 'When your game last changed, in unix milliseconds'),
        changedAt: noted(v.number(), 'The same, or in a challenge, when any game did'),
      }),
    ),
    invites: v.array(v.object({ id: v.string(), player: address, at: v.number() })),
    rivals: v.array(v.object({ player: address, won: v.number(), lost: v.number() })),
    beaten: v.array(
      v.object({ player: address, score: v.number(), toBeat: v.number(), at: v.number() }),
    ),
  }),
  needsSignIn: true,
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});

export const adoptMatches = route({
  method: 'post',
  path: '/me/matches/adopt',
  summary: 'Takes over the matches of another account of yours, and its rating if you have none',
  input: object({
    token: noted(v.pipe(text, v.maxLength(100, 'is too long')), 'That account’s session'),
  }),
  answer: v.object({}),
  needsSignIn: true,
  limits: { perMinute: 10, bytes: 200, stores: 'nothing' },
});

const rating = v.object({
  rating: v.number(),
  count: noted(v.number(), 'How many matches have moved it'),
});

export const getRating = route({
  method: 'get',
  path: '/players/:address/rating',
  summary: 'A person’s Versus rating and record, with their latest rated matches, oldest first',
  input: object({ address }),
  answer: v.object({
    ...rating.entries,
    won: v.number(),
    lost: v.number(),
    history: v.array(
      v.object({
        id: v.string(),
        rating: v.number(),
        outcome,
        accuracy: v.optional(noted(v.number(), 'In thousandths')),
      }),
    ),
  }),
  limits: READ,
});

export const listRatings = route({
  method: 'get',
  path: '/ratings',
  summary: 'The ratings around a player’s in their pool, or their friends’, best first',
  input: object({ player: address, friends: v.optional(flag, false) }),
  answer: v.object({ items: v.array(v.object({ player: address, ...rating.entries })) }),
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});

export const inspectMatches = route({
  method: 'get',
  path: '/operator/players/:address/matches',
  summary: 'For an operator: the time and the accuracy of each turn of a person’s latest matches',
  input: object({ address }),
  answer: v.object({
    items: v.array(
      v.object({
        id: v.string(),
        own: side,
        turns: v.array(v.object({ ms: v.number(), accuracy: v.nullish(v.number()) })),
      }),
    ),
  }),
  needsSignIn: 'operator',
  limits: READ,
});
