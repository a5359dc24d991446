// Stands in for a Farcaster client's notification service: it issues tokens, signs webhook events, and receives
// the notifications that apps post.
import type { MiniAppServerEvent } from '@farcaster/miniapp-node';
import { Hono } from 'hono';
import { randomUUID } from 'node:crypto';
import { hexToBytes } from 'viem';
import { appKeyOf } from './casters.ts';

const GAP_MS = 30_000;
const DAY_MS = 86_400_000;
const A_DAY = 100;

type ClientEvent = MiniAppServerEvent['event'];

interface Received {
  notificationId: string;
  title: string;
  body: string;
  targetUrl: string;
  token: string;
  at: number;
}

interface Account {
  added: boolean;
  notificationDetails?: { url: string; token: string };
  received: Received[];
}

export interface Notifications {
  routes: Hono;
  accountOf(fid: number): Account;
  /**
   * Simulates a person's action in their client, such as adding the app. Returns the
   * signed event for the app's webhook.
   */
  change(fid: number, event: ClientEvent): Promise<object>;
  /** Signs any event as coming from an account. It uses that account's key, unless `keyOf` names another account. */
  sign: typeof signEvent;
  /** The tokens of each request received so far. */
  requests: string[][];
  /** Set by a test to make every request fail. With `lost`, the notification is delivered but the response is a 504. */
  failure?: 429 | 500 | 'lost';
}

/** Loaded on demand, since the package takes a second to load. */
const loadPackage = (): Promise<typeof import('./miniappNode.ts')> => import('./miniappNode.ts');

async function signEvent(fid: number, event: object, keyOf = fid): Promise<object> {
  return (await loadPackage()).createJsonFarcasterSignature({
    fid,
    type: 'app_key',
    privateKey: hexToBytes(appKeyOf(keyOf)),
    payload: Buffer.from(JSON.stringify(event)),
  });
}

function receive(account: Account | undefined, notification: Received): string {
  if (!account) return 'invalidTokens';
  const { notificationId, token, at } = notification;
  const lastDay = account.received.filter((old) => old.at > at - DAY_MS);
  if (lastDay.some((old) => old.notificationId === notificationId)) return 'successfulTokens';
  const own = lastDay.filter((old) => old.token === token);
  if (own.length >= A_DAY || own.some((old) => old.at > at - GAP_MS)) return 'rateLimitedTokens';
  account.received.push(notification);
  return 'successfulTokens';
}

/** `origin` is where the routes are served. `domain` is the domain that every notification must link to. */
export function createNotifications(origin: string, domain: string): Notifications {
  const accounts = new Map<number, Account>();
  const self: Notifications = {
    routes: new Hono(),
    requests: [],
    sign: signEvent,
    accountOf(fid) {
      if (!accounts.has(fid)) accounts.set(fid, { added: false, received: [] });
      return accounts.get(fid)!;
    },
    change(fid, event) {
      const isOn = event === 'miniapp_added' || event === 'notifications_enabled';
      const url = `${origin}/v1/frame-notifications`;
      const notificationDetails = isOn ? { url, token: randomUUID() } : undefined;
      Object.assign(self.accountOf(fid), {
        added: event !== 'miniapp_removed',
        notificationDetails,
      });
      return signEvent(fid, { event, notificationDetails });
    },
  };

  self.routes
    .post('/v1/frame-notifications', async (c) => {
      const { sendNotificationRequestSchema } = await loadPackage();
      const { data, error } = sendNotificationRequestSchema.safeParse(await c.req.json());
      if (!data || new URL(data.targetUrl).hostname !== domain)
        return c.json({ errors: error?.issues ?? [{ message: 'Not the app’s domain' }] }, 400);
      const { tokens, ...words } = data;
      self.requests.push(tokens);
      if (typeof self.failure === 'number') return c.json({ errors: [] }, self.failure);
      const result: Record<string, string[]> = {
        successfulTokens: [],
        invalidTokens: [],
        rateLimitedTokens: [],
      };
      for (const token of tokens) {
        const account = [...accounts.values()].find(
          (one) => one.notificationDetails?.token === token,
        );
        result[receive(account, { ...words, token, at: Date.now() })]!.push(token);
      }
      return self.failure ? c.text('Gateway timeout', 504) : c.json({ result });
    })
    // The local Mini App host page, `/host/`, keeps no account state of its own and uses these routes instead.
    .get('/client/notifications/:fid', (c) => c.json(self.accountOf(Number(c.req.param('fid')))))
    .post('/client/notifications/:fid/:event', async (c) =>
      c.json(await self.change(Number(c.req.param('fid')), c.req.param('event') as ClientEvent)),
    );
  return self;
}
