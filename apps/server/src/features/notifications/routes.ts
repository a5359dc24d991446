import { eq } from 'drizzle-orm';
import { ECDH } from 'node:crypto';
import * as v from 'valibot';
import type { Address } from 'viem';
import { flag, object, small, whole } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import { profiles } from '../../db/schema/people.ts';
import type { People } from '../../context.ts';
import { Refusal } from '../../http/refusal.ts';
import { addBrowser, addToken, findChannels, removeBrowser } from './channels.ts';
import { changeKinds, findKinds, noteLooking } from './choices.ts';
import { requireListed, requireToken, takeEvent } from './webhook.ts';

const text = v.string('must be text');
const endpoint = v.pipe(
  text,
  v.trim(),
  v.regex(/^[!-~]{1,2048}$/, 'must be a URL of at most 2,048 characters'),
);
const key = (bytes: number): v.GenericSchema<string> =>
  v.pipe(
    text,
    v.regex(
      new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`),
      `must be ${bytes} bytes in base64url`,
    ),
  );

const kinds = v.object({
  turn: flag,
  challenge: flag,
  tournament: flag,
  prize: flag,
  passed: flag,
  streak: flag,
});
const standing = v.object({
  kinds,
  /** The endpoints of the player's subscriptions. */
  browsers: v.array(v.string()),
  hasFarcaster: v.boolean(),
  /** What a browser subscribes with. */
  pushKey: v.string(),
});

function requireOnCurve(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw new Refusal('bad-request', '"keys.p256dh" must be a P-256 public key.');
  }
}

export function noticeRoutes({ db, settings, log }: People, pushKey: string): Route[] {
  async function describe(player: Address): Promise<v.InferOutput<typeof standing>> {
    const found = (await findChannels(db, player)).filter(({ url }) => settings.mayNotify(url));
    return {
      kinds: await findKinds(db, player),
      browsers: found.filter(({ token }) => !token).map(({ url }) => url),
      hasFarcaster: found.some(({ token }) => token),
      pushKey,
    };
  }
  const own = { needsSignIn: true, answer: standing, perMinute: 120 } as const;

  return [
    route({
      ...own,
      method: 'get',
      path: '/notifications',
      summary: 'Which notifications you get, and where',
      input: object({}),
      handle: (_input, { player }) => describe(player),
    }),
    route({
      ...own,
      method: 'put',
      path: '/notifications',
      summary: 'Turn kinds of notification on or off. A kind that is left out stays as it is',
      input: v.strictObject(
        v.partial(kinds).entries,
        `must name only the kinds ${Object.keys(kinds.entries).join(', ')}`,
      ),
      async handle(changed, { player }) {
        await changeKinds(db, player, changed);
        return describe(player);
      },
    }),
    route({
      ...own,
      method: 'put',
      path: '/notifications/browser',
      summary: 'Get notifications through a Web Push subscription',
      input: object({ endpoint, keys: object({ p256dh: key(65), auth: key(16) }) }),
      async handle(subscription, { player }) {
        requireListed(settings, subscription.endpoint);
        requireOnCurve(subscription.keys.p256dh);
        await addBrowser(db, player, subscription);
        return describe(player);
      },
    }),
    route({
      ...own,
      method: 'post',
      path: '/notifications/browser/end',
      summary: 'End a Web Push subscription',
      input: object({ endpoint }),
      async handle({ endpoint }, { player }) {
        await removeBrowser(db, player, endpoint);
        return describe(player);
      },
    }),
    route({
      ...own,
      method: 'put',
      path: '/notifications/farcaster',
      summary:
        'Hand over the token that your Farcaster client gave the app, in case its webhook was lost',
      input: object({ url: text, token: text, appFid: small }),
      async handle(given, { player }) {
        requireToken(settings, given);
        const [profile] = await db.select().from(profiles).where(eq(profiles.address, player));
        if (!profile?.fid) throw new Refusal('bad-request', 'Sign in with Farcaster first.');
        await addToken(db, { ...given, fid: profile.fid });
        return describe(player);
      },
    }),
    route({
      method: 'put',
      path: '/notifications/looking',
      summary:
        'Say that a duel is on your screen, which holds back its notifications for 25 seconds',
      input: object({ duelId: whole(63), isLooking: flag }),
      answer: v.object({}),
      needsSignIn: true,
      async handle(looking, { player }) {
        await noteLooking(db, player, looking);
        return {};
      },
    }),
    route({
      method: 'post',
      path: '/notifications/webhook',
      summary: 'Where Farcaster clients post their signed events',
      input: object({ header: text, payload: text, signature: text }),
      answer: v.object({}),
      perMinute: 300,
      async handle(signed) {
        await takeEvent(db, settings, signed).catch((err) => {
          // No player sees this refusal, and the operator may want that host on the list.
          if (err.code === 'not-listed') log.warn({ err }, 'Refused a notification token');
          throw err;
        });
        return {};
      },
    }),
  ];
}
