import { eq } from 'drizzle-orm';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { address, bytes, object, signature, small } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import { profiles } from '../../db/schema/people.ts';
import { readVerified } from '../../farcaster/hub.ts';
import { readQuickAuth } from '../../farcaster/quickAuth.ts';
import { Refusal } from '../../http/refusal.ts';
import { syncCaster, tieCaster } from './casters.ts';
import { now, type People } from '../../context.ts';
import { checkSigned } from './proof.ts';
import { openSession } from './sessions.ts';

/** How long a sign-in waits for the player's name and follows. They are read to the end in any case. */
const SYNC_PATIENCE_MS = 2500;

const signInSchema = v.pipe(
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
    farcasterToken: v.optional(v.string('must be text')),
  }),
  v.check(
    ({ signed, farcasterToken }) => Boolean(signed ?? farcasterToken),
    'must have "signed", "farcasterToken" or both',
  ),
);

export function sessionRoutes(people: People): Route[] {
  const { db, chain, settings } = people;
  return [
    route({
      method: 'get',
      path: '/time',
      summary: 'The server’s clock, in unix seconds, by which a sign-in is dated',
      input: object({}),
      answer: v.object({ now: v.number() }),
      handle: async () => ({ now: now() }),
    }),
    route({
      method: 'post',
      path: '/sessions',
      summary: 'Signs in, by a message that the player or a play key signed, or by Farcaster',
      input: signInSchema,
      answer: v.object({
        token: v.string(),
        expiresAt: v.number(),
        isLimited: v.boolean(),
        fid: v.optional(v.number()),
      }),
      perMinute: Math.ceil(settings.rateLimit / 10),
      async handle({ player, signed, farcasterToken }) {
        const terms = signed && (await checkSigned(chain, player, signed));
        const fid = farcasterToken ? await readQuickAuth(settings, farcasterToken) : undefined;
        if (fid && terms?.isLimited)
          throw new Refusal(
            'needs-wallet',
            'A play key may not tie an address to a Farcaster account.',
          );
        if (!terms && !(await readVerified(settings, fid!)).includes(player))
          throw new Refusal(
            'needs-wallet',
            'This Farcaster account has not verified that address. Sign in with its wallet.',
          );

        const session = await openSession(db, player, terms);
        await db.insert(profiles).values({ address: player }).onConflictDoNothing();
        if (fid && (await tieCaster(db, player, fid, terms ? 'signature' : 'hub')))
          await Promise.race([syncCaster(people, fid), sleep(SYNC_PATIENCE_MS, 0, { ref: false })]);
        const [profile] = await db.select().from(profiles).where(eq(profiles.address, player));
        return { ...session, fid: profile?.fid ?? undefined };
      },
    }),
  ];
}
