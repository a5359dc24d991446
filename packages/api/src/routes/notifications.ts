import * as v from 'valibot';
import { flag, noted, object, small, text, whole } from '../fields.ts';
import { USUAL } from '../limits.ts';
import { route } from '../route.ts';

const endpoint = v.pipe(
  text,
  v.trim(),
  v.regex(/^[!-~]{1,2048}$/, 'must be a URL of at most 2,048 characters'),
);

function base64Key(size: number): v.GenericSchema<string> {
  const pattern = new RegExp(`^[\\w-]{${Math.ceil((size * 4) / 3)}}={0,2}$`);
  return v.pipe(text, v.regex(pattern, `must be ${size} bytes in base64url`));
}

const kinds = v.object({
  turn: flag,
  challenge: flag,
  tournament: flag,
  prize: flag,
  passed: flag,
  streak: flag,
});

/** What the routes that change a player's notifications have in common. */
const own = {
  answer: v.object({
    kinds,
    browsers: noted(v.array(v.string()), 'The endpoints of your Web Push subscriptions'),
    hasFarcaster: v.boolean(),
    pushKey: noted(v.string(), 'What a browser subscribes with'),
  }),
  // A subscription that a play key added would outlive the key.
  needsSignIn: 'wallet',
} as const;

export const getNotifications = route({
  method: 'get',
  path: '/notifications',
  summary: 'Which notifications you get, and where',
  input: object({}),
  ...own,
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});

export const chooseNotifications = route({
  method: 'put',
  path: '/notifications',
  summary: 'Turn kinds of notification on or off. A kind that is left out stays as it is',
  input: v.strictObject(
    v.partial(kinds).entries,
    `must name only the kinds ${Object.keys(kinds.entries).join(', ')}`,
  ),
  ...own,
  limits: { perMinute: 120, bytes: 1000, stores: 'a few rows for each account' },
});

export const addPushSubscription = route({
  method: 'put',
  path: '/notifications/browser',
  summary: 'Get notifications through a Web Push subscription',
  input: object({ endpoint, keys: object({ p256dh: base64Key(65), auth: base64Key(16) }) }),
  ...own,
  limits: { perMinute: 120, bytes: 4000, stores: { from: 'social', bytes: 2500 } },
});

export const endPushSubscription = route({
  method: 'post',
  path: '/notifications/browser/end',
  summary: 'End a Web Push subscription',
  input: object({ endpoint }),
  ...own,
  limits: { perMinute: 120, bytes: 4000, stores: 'nothing' },
});

export const addFarcasterToken = route({
  method: 'put',
  path: '/notifications/farcaster',
  summary:
    'Hand over the token that your Farcaster client gave the app, in case its webhook was lost',
  input: object({ url: text, token: text, appFid: small }),
  ...own,
  limits: { perMinute: 120, bytes: 4000, stores: 'a few rows for each account' },
});

export const setLooking = route({
  method: 'put',
  path: '/notifications/looking',
  summary: 'Say that a duel is on your screen, which holds back its notifications for 25 seconds',
  input: object({ duelId: whole(63), isLooking: flag }),
  answer: v.object({}),
  needsSignIn: true,
  limits: { perMinute: USUAL, bytes: 1000, stores: 'a few rows for each account' },
});

export const farcasterWebhook = route({
  method: 'post',
  path: '/notifications/webhook',
  summary: 'Where Farcaster clients post their signed events',
  input: object({ header: text, payload: text, signature: text }),
  answer: v.object({}),
  limits: { perMinute: 300, bytes: 8000, stores: 'a few rows for each account' },
});
