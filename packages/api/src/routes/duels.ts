import * as v from 'valibot';
import { address, big, bytes, id, object, oneOf } from '../fields.ts';
import { READ } from '../limits.ts';
import { freshness, lobbySearch, pageOf, paging } from '../paging.ts';
import { route } from '../route.ts';

const side = v.object({
  player: address,
  root: bytes,
  shots: v.array(v.number()),
  struck: v.array(v.number()),
});

const duel = v.object({
  id: big,
  status: oneOf('open', 'playing', 'won', 'paid', 'refunded', 'unknown'),
  ending: v.optional(oneOf('fleet-sunk', 'fleet-short', 'resigned', 'timed-out', 'forfeited')),
  lead: v.picklist([0, 1]),
  unanswered: v.optional(v.number()),
  moveSeconds: v.number(),
  deadline: v.number(),
  token: address,
  stake: big,
  sides: v.tuple([side, side]),
  isLoserRepaid: v.boolean(),
});

export const listDuels = route({
  method: 'get',
  path: '/duels',
  summary:
    'Duels: all, those open to anyone, a player’s challenges, or their own. They come newest first, or by a `sort`. `search` takes the start of a creator’s name, or a number',
  input: v.pipe(
    object({
      list: v.optional(oneOf('open', 'challenges', 'own')),
      player: v.optional(address),
      sort: v.optional(oneOf('stake', 'clock', 'newest')),
      ...lobbySearch,
      ...paging,
    }),
    v.check(
      ({ list = 'open', player }) => list === 'open' || Boolean(player),
      'must name a "player" for this list',
    ),
  ),
  answer: pageOf(v.object({ ...duel.entries, isFriend: v.optional(v.literal(true)) })),
  limits: READ,
});

export const getDuel = route({
  method: 'get',
  path: '/duels/:id',
  summary: 'A duel',
  input: object({ id }),
  answer: v.object({ ...freshness, ...duel.entries }),
  limits: READ,
});
