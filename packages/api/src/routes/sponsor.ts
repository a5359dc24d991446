import * as v from 'valibot';
import {
  address,
  bytes,
  flag,
  id,
  noted,
  object,
  oneOf,
  signature,
  small,
  whole,
} from '../fields.ts';
import { USUAL } from '../limits.ts';
import { route } from '../route.ts';
import { refusal } from '../shapes/refusal.ts';

const signedCall = object({
  from: address,
  to: address,
  value: whole(256),
  gas: whole(256),
  nonce: whole(256),
  deadline: small,
  data: bytes,
  signature,
});

const signedLink = object({
  guest: address,
  parent: address,
  deadline: small,
  naming: signature,
  acceptance: signature,
});

export const relay = route({
  method: 'post',
  path: '/relay',
  summary: 'Sends a signed call, or a guest’s link to its parent, and pays its network fee',
  input: v.pipe(
    object({ chainId: small, call: v.optional(signedCall), link: v.optional(signedLink) }),
    v.check(({ call, link }) => !call !== !link, 'must have either "call" or "link"'),
  ),
  answer: v.object({ hash: bytes, state: oneOf('open', 'done') }),
  status: 202,
  limits: { perMinute: USUAL, bytes: 32_768, stores: 'what the sponsor pays for', isUrgent: true },
});

export const getSponsorTerms = route({
  method: 'get',
  path: '/sponsor',
  summary:
    'Whether the sponsor would pay for a player, and which accounts a purchase of fuel can repay',
  input: object({
    player: address,
    tournamentId: v.optional(id),
    duelId: v.optional(id),
    isUpkeep: v.optional(flag),
    repays: v.optional(flag),
  }),
  answer: v.partial(
    v.object({
      refusal,
      relayers: v.object({ sponsor: address, sealer: address }),
      contestGas: noted(
        v.number(),
        'What a day’s share for free tournaments and duels buys at today’s price',
      ),
      isPrepaid: noted(v.boolean(), 'The tournament’s organiser pays'),
    }),
  ),
  limits: { perMinute: USUAL, bytes: 0, stores: 'nothing', isUrgent: true },
});
