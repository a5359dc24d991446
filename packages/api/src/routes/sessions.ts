import * as v from 'valibot';
import { address, bytes, flag, noted, object, signature, small, text } from '../fields.ts';
import { READ } from '../limits.ts';
import { route } from '../route.ts';

export const getTime = route({
  method: 'get',
  path: '/time',
  summary: 'The server’s clock, in unix seconds, by which a sign-in is dated',
  input: object({}),
  answer: v.object({ now: v.number() }),
  limits: READ,
});

export const openSession = route({
  method: 'post',
  path: '/sessions',
  summary: 'Signs in, by a message that the player or a play key signed, or by Farcaster',
  input: v.pipe(
    object({
      player: address,
      signed: v.optional(
        object({
          issuedAt: small,
          nonce: v.pipe(bytes, v.length(34, 'must be 16 bytes')),
          signature,
          key: v.optional(address),
        }),
      ),
      farcasterToken: v.optional(text),
      keepsDeleted: v.optional(
        noted(
          flag,
          'Refuses if the player has deleted their profile. Without it, a new profile is started',
        ),
      ),
    }),
    v.check(
      ({ signed, farcasterToken }) => Boolean(signed ?? farcasterToken),
      'must have "signed", "farcasterToken" or both',
    ),
  ),
  answer: v.object({
    token: v.string(),
    expiresAt: v.number(),
    isLimited: v.boolean(),
    fid: v.optional(v.number()),
  }),
  limits: {
    perMinute: (usual) => Math.ceil(usual / 10),
    bytes: 8000,
    stores: { from: 'accounts', bytes: 800 },
  },
});
