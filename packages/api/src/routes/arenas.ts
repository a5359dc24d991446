import * as v from 'valibot';
import type { Hex } from 'viem';
import { address, bytes, id, noted, object, small, whole } from '../fields.ts';
import { freshness } from '../paging.ts';
import { route } from '../route.ts';
import { refusal } from '../shapes/refusal.ts';

/** High, since a whole community may share one IP address. */
const CROWD = 6000;

const bytesOfSize = (size: number): v.GenericSchema<string, Hex> =>
  v.pipe(bytes, v.length(2 + 2 * size, `must be ${size} bytes`));

const entrant = v.object({
  player: address,
  turns: noted(
    v.array(v.nullable(v.number())),
    'One for each closed round, packed. It is 0 if none was sealed, and null if the server was not told what was',
  ),
});

export const getArena = route({
  method: 'get',
  path: '/arenas/:id',
  summary:
    'Every entrant’s sealed turns in the rounds that have closed, and the chain’s time to a fraction of a second',
  input: object({ id }),
  answer: v.object({
    ...freshness,
    time: v.number(),
    closed: v.number(),
    entrants: v.array(entrant),
  }),
  limits: { perMinute: CROWD, bytes: 0, stores: 'nothing' },
});

export const getArenaDeal = route({
  method: 'get',
  path: '/arenas/:id/rounds/:round',
  summary:
    'The beacon’s signature that deals a round, counted from 0. Ask just before it is due, and the answer waits for it',
  input: object({ id, round: small }),
  answer: v.object({ signature: bytes }),
  limits: { perMinute: CROWD, bytes: 0, stores: 'nothing', isUrgent: true },
});

export const sendArenaTurn = route({
  method: 'post',
  path: '/arenas/:id/turns',
  summary:
    'Takes a signed turn to seal. After its round it takes only the one that is sealed, to open it later',
  input: object({
    id,
    round: small,
    player: address,
    salt: bytesOfSize(32),
    signature: bytesOfSize(65),
    moves: v.pipe(whole(32), v.transform(Number)),
  }),
  answer: v.object({ willSeal: v.boolean(), refusal: v.optional(refusal) }),
  status: 202,
  limits: { perMinute: CROWD, bytes: 1000, stores: 'what the sponsor pays for', isUrgent: true },
});

export const listArenaTurns = route({
  method: 'get',
  path: '/arenas/:id/turns',
  summary: 'After the end, all that it takes to open the sealed turns that the server has',
  input: object({ id }),
  answer: v.object({
    items: v.array(
      v.object({ round: v.number(), player: address, moves: v.number(), salt: bytes }),
    ),
  }),
  limits: { perMinute: 30, bytes: 0, stores: 'nothing' },
});
