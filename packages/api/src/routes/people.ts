import * as v from 'valibot';
import { address, big, flag, noted, object, oneOf, small, text, typedName } from '../fields.ts';
import { READ, USUAL } from '../limits.ts';
import { route } from '../route.ts';
import { person } from '../shapes/person.ts';

const followed = oneOf('here', 'farcaster');
const languageTag = v.pipe(text, v.maxLength(35, 'is too long'));
const weeklyBest = v.object({ week: v.number(), score: v.number(), gameId: big });

export const searchPlayers = route({
  method: 'get',
  path: '/players',
  summary:
    'Up to ten players whose name starts like this. A generated name needs its first word and the start of its second',
  input: object({ name: typedName }),
  answer: v.object({ items: v.array(person) }),
  limits: READ,
});

export const getPlayer = route({
  method: 'get',
  path: '/players/:address',
  summary:
    'A player’s name, bests, newest games and trophies, and Daily streak, with those of their linked guests',
  input: object({
    address,
    viewer: v.optional(noted(address, '`followed` says where this player follows them')),
  }),
  answer: v.object({
    ...person.entries,
    best: noted(v.nullable(weeklyBest), 'Their best ranked score of any week'),
    weeks: v.array(weeklyBest),
    games: v.array(
      v.object({
        id: big,
        tournamentId: big,
        status: v.string(),
        score: v.number(),
        moveCount: v.number(),
        updatedAt: v.number(),
      }),
    ),
    trophies: v.array(
      v.object({ id: big, kind: oneOf('week', 'tournament', 'duel'), contest: big }),
    ),
    trophyCount: v.number(),
    accounts: v.array(address),
    streak: v.number(),
    followed: v.optional(followed),
  }),
  limits: READ,
});

export const listFriends = route({
  method: 'get',
  path: '/players/:address/friends',
  summary: 'Those whom a player follows, 100 at a time',
  input: object({ address, cursor: v.optional(noted(address, 'The `next` of the page before')) }),
  answer: v.object({
    items: v.array(v.object({ ...person.entries, followed })),
    next: v.optional(address),
  }),
  limits: READ,
});

export const updateMe = route({
  method: 'put',
  path: '/me',
  summary:
    'Chooses your name or language, or declares you a program. An empty name gives the generated one back',
  input: object({
    name: v.optional(typedName),
    isProgram: v.optional(flag),
    shownLanguage: v.optional(
      noted(languageTag, 'The tag of the language that your app shows, such as `pt-BR`'),
    ),
    languageChoice: v.optional(
      object({
        chosen: noted(v.nullable(languageTag), 'Null for the language of each device'),
        at: noted(small, 'When you chose, in unix milliseconds. The latest choice is kept'),
      }),
    ),
  }),
  answer: v.object({
    ...person.entries,
    shownLanguage: v.nullable(v.string()),
    languageChoice: v.object({
      chosen: v.nullable(v.string()),
      at: noted(v.number(), '0 if you have never chosen'),
    }),
  }),
  needsSignIn: true,
  limits: { perMinute: 120, bytes: 2000, stores: 'a few rows for each account' },
});

export const follow = route({
  method: 'post',
  path: '/me/follows',
  summary: 'Follows a player',
  input: object({ address }),
  answer: v.object({}),
  needsSignIn: true,
  limits: { perMinute: USUAL, bytes: 1000, stores: { from: 'social', bytes: 350 } },
});

export const unfollow = route({
  method: 'delete',
  path: '/me/follows/:address',
  summary: 'Ends a follow that was made here',
  input: object({ address }),
  answer: v.object({}),
  needsSignIn: true,
  limits: READ,
});

export const exportMyData = route({
  method: 'get',
  path: '/me/data',
  summary: 'All that the server keeps about you, other than what is on the chain',
  input: object({}),
  answer: v.record(v.string(), v.unknown()),
  needsSignIn: 'wallet',
  limits: { perMinute: 20, bytes: 0, stores: 'nothing' },
});

export const deleteMe = route({
  method: 'delete',
  path: '/me',
  summary: 'Deletes your data, and signs you out everywhere. The chain’s records stay',
  input: object({}),
  answer: v.object({}),
  needsSignIn: 'wallet',
  limits: READ,
});
