// Stands in for Farcaster's servers, for `blokaz play` and the tests.
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { localCasters } from './casters.ts';
import { hubRoutes, type HubState } from './hub.ts';
import { createNotifications, type Notifications } from './notifications.ts';
import { createQuickAuth, type QuickAuth } from './quickAuth.ts';

export interface LocalFarcaster {
  /** The settings that point a server here. */
  env: { QUICK_AUTH_URL: string; FARCASTER_HUB_URL: string; NOTIFY_HOSTS: string };
  /** The same routes, for the site to serve under `/farcaster`. */
  routes: Hono;
  hub: HubState;
  notifications: Notifications;
  issueToken: QuickAuth['issue'];
  stop(): void;
}

/** Listens on a free loopback port. `domain` is the host name in the server's `SITE_URL`. */
export async function startFarcaster(domain = 'blokaz.xyz'): Promise<LocalFarcaster> {
  const http = createServer().listen(0, '127.0.0.1').unref();
  await once(http, 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const hub = { casters: localCasters(), pageSize: 1000 };
  const quickAuth = await createQuickAuth(url, domain);
  const routes = new Hono().route('/', hubRoutes(hub)).route('/', quickAuth.routes);
  const notifications = createNotifications(url, domain);
  routes.route('/', notifications.routes);
  http.on('request', getRequestListener(routes.fetch));
  return {
    env: { QUICK_AUTH_URL: url, FARCASTER_HUB_URL: url, NOTIFY_HOSTS: url },
    routes,
    hub,
    notifications,
    issueToken: quickAuth.issue,
    stop: () => http.close().closeAllConnections(),
  };
}
