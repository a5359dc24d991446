import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createSite } from '../../apps/cli/src/site.ts';
import { DIST, type World } from '../../packages/sdk/test/world.ts';

/** Serves the built game as `npm start` does. `root` serves another build instead. */
export async function serve(chain: World, root?: URL) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://localhost:${(server.address() as AddressInfo).port}`;
  server.on(
    'request',
    getRequestListener(createSite({ dist: DIST, siteUrl: url, chain, root }).fetch),
  );
  return { url, stop: () => void server.close().closeAllConnections() };
}
