import { artFilesIn, cardRoutes } from '@blokaz/cards';
import type { LocalChain } from '@blokaz/local-chain';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import vercel from '../../../vercel.json' with { type: 'json' };
import { chainRoutes } from './chainRoutes.ts';
import type { LocalServer } from './localServer.ts';
import type { Samples } from './samples.ts';

interface SiteOptions {
  dist: URL;
  siteUrl: string;
  /** Without a chain, only the modes that run entirely on the device work. */
  chain?: LocalChain;
  server?: Pick<LocalServer, 'routes' | 'farcaster'>;
  samples?: Samples;
  /** The folder of the built web app. The default is the build for the local chain. */
  root?: URL;
}

/**
 * Serves the game as Vercel would, with the same headers and link previews. It also serves the local chain at
 * `/rpc`, its beacon at `/beacon`, and the server at `/api`.
 */
export function createSite({
  dist,
  siteUrl,
  chain,
  server,
  samples,
  root = new URL('site/', dist),
}: SiteOptions): Hono {
  const page = readFileSync(new URL('index.html', root), 'utf8');
  const app = new Hono();

  if (chain) app.route('/', chainRoutes(chain, { hasServer: Boolean(server), samples }));
  if (server) app.route('/', server.routes).route('/farcaster', server.farcaster.routes);
  app.get('/host/*', serveStatic({ root: fileURLToPath(root) }));

  app.use(compress(), async (context, next) => {
    await next();
    for (const { source, headers } of vercel.headers) {
      if (!new RegExp(`^${source}$`).test(context.req.path)) continue;
      for (const { key, value } of headers) context.header(key, value);
    }
  });
  app.route(
    '/',
    cardRoutes({
      siteUrl,
      page,
      art: artFilesIn(new URL('art/', dist)),
      blokaz: chain && { ...chain.blokaz, server: server && { url: siteUrl } },
    }),
  );
  app.get('*', serveStatic({ root: fileURLToPath(root) }));
  app.get('/assets/*', (context) => context.notFound());
  app.get('*', (context) => context.html(page));
  return app;
}
