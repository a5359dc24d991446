// A Farcaster client's part in notifications: it hands out tokens, signs events, and takes what apps post.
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
  /** Does what a person does in their client, and returns the event for the app's webhook. */
  change(fid: number, event: ClientEvent): Promise<object>;
  /** Signs any event as an account's, with its own key unless another's is named. */
  sign: typeof signEvent;
  /** The tokens of each request that has come. */
  requests: string[][];
  /** What a test can make of every answer. One that is `lost` has had its effect. */
  failure?: 429 | 500 | 'lost';
}

/** It takes a second to load. */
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

/** `origin` is where the routes are served, and `domain` the one that notifications must lead to. */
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
    // What `/host/` asks for, in place of keeping the account itself.
    .get('/client/notifications/:fid', (c) => c.json(self.accountOf(Number(c.req.param('fid')))))
    .post('/client/notifications/:fid/:event', async (c) =>
      c.json(await self.change(Number(c.req.param('fid')), c.req.param('event') as ClientEvent)),
    );
  return self;
}
