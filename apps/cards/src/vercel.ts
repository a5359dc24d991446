// The entry point of the bundle that `api/card.js` serves. The build puts the files that this reads next to the bundle.
import type { SiteConfig } from '@blokaz/site';
import { readFileSync } from 'node:fs';
import { createClient, fallback, http } from 'viem';
import { artFilesIn } from './render.ts';
import { cardRoutes } from './routes.ts';

const read = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');
const { siteUrl, serverUrl, network } = JSON.parse(read('site.json')) as SiteConfig;

const app = cardRoutes({
  siteUrl,
  page: read('index.html'),
  art: artFilesIn(new URL('../art/', import.meta.url)),
  locales: new URL('../locales/', import.meta.url),
  blokaz: network
    ? {
        client: createClient({
          transport: fallback(
            network.rpcUrls.map((url) => http(url, { timeout: 4000 })),
            { retryCount: 1 },
          ),
        }),
        addresses: network.addresses,
        server: serverUrl ? { url: serverUrl } : undefined,
      }
    : undefined,
});

export function GET(request: Request): Response | Promise<Response> {
  return app.fetch(request);
}

/** Vercel refuses any method that is not exported. Hono leaves out the body. */
export function HEAD(request: Request): Response | Promise<Response> {
  return app.fetch(request);
}
