// What has happened on the chain, as a list for programs and as a stream for pages.
import * as v from 'valibot';
import { big, bytes, object } from '../fields.ts';
import { READ } from '../limits.ts';
import { freshness, pageOf, paging } from '../paging.ts';
import { route } from '../route.ts';

/** In an event, digits in text are a bigint, except in the two fields that people write. */
const argument: v.GenericSchema<unknown> = v.lazy((given) => {
  if (Array.isArray(given)) return v.array(argument);
  if (typeof given === 'object' && given !== null) return eventArgs;
  return v.union([big, v.unknown()]);
});
const eventArgs = v.objectWithRest(
  { name: v.optional(v.unknown()), reason: v.optional(v.unknown()) },
  argument,
);

export const listEvents = route({
  method: 'get',
  path: '/events',
  summary:
    'The contracts’ events, oldest first. `next` is never 0: ask again with it for newer ones. A reorganisation can replace those of the last few blocks',
  input: object({
    subject: v.optional(
      v.pipe(
        v.string(),
        v.regex(/^[\w:]{1,120}$/, 'must be such as game:1, tournament:2, part:2:0x… or duel:3'),
      ),
    ),
    ...paging,
  }),
  answer: pageOf(
    v.object({
      id: big,
      block: big,
      time: v.number(),
      hash: bytes,
      contract: v.string(),
      name: v.string(),
      args: eventArgs,
      subject: v.string(),
    }),
  ),
  limits: READ,
});

export const streamChanges = route({
  method: 'get',
  path: '/changes',
  summary:
    'Server-sent events, each of this shape: one as soon as the index changes, and one every five seconds. A topic is such as player:0x…, game:1, tournament:2, duel:3, week:2900, admin, or * for anything',
  input: object({}),
  answer: v.object({ ...freshness, time: v.number(), topics: v.array(v.string()) }),
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});
