import type { LocalChain } from '@blokaz/local-chain';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chainRoutes } from './chainRoutes.ts';
import type { LocalServer } from './localServer.ts';
import { pageRoutes } from './pages.ts';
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

/** The site of `blokaz play`: the game, the local chain at `/rpc`, its beacon at `/beacon`, and the server at `/api`. */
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

  const blokaz = chain && { ...chain.blokaz, server: server && { url: siteUrl } };
  return app.route('/', pageRoutes({ dist, root, siteUrl, page, blokaz }));
}
