import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startLocalServer } from '../../apps/cli/src/localServer.ts';
import { createSamples } from '../../apps/cli/src/samples.ts';
import { createSite } from '../../apps/cli/src/site.ts';
import { createDatabase } from '../../packages/sdk/test/database.ts';
import { DIST, type World } from '../../packages/sdk/test/world.ts';
import { lag } from './lag.ts';

type Env = Record<string, string>;

export type Site = Awaited<ReturnType<typeof serve>>;

/** Serves the built game as `npm start` does, with no server so far. `root` serves another build instead. */
export async function serve(chain: World | undefined, root?: URL) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const url = `http://localhost:${(http.address() as AddressInfo).port}`;
  const samples = chain && createSamples(chain, url);
  const options = { dist: DIST, siteUrl: url, chain, root, samples };
  let app = createSite(options);
  http.on(
    'request',
    getRequestListener(async (request, env) => {
      const response = await (isDown && request.url.includes('/api/')
        ? new Response('Bad gateway', { status: 502 })
        : app.fetch(request, env));
      await lag();
      return response;
    }),
  );

  let database: Awaited<ReturnType<typeof createDatabase>> | undefined;
  let server: Awaited<ReturnType<typeof startLocalServer>> | undefined;
  let isDown = false;
  async function stopServer() {
    isDown = true;
    await server?.stop();
    server = undefined;
  }
  return {
    url,
    stopServer,
    server: () => server!,
    /** Starts the server with these settings, or starts it again on the same database. */
    async startServer(env: Env = {}) {
      await stopServer();
      database ??= await createDatabase();
      server = await startLocalServer(chain, {
        dist: DIST,
        data: database.data,
        databaseUrl: database.env.DATABASE_URL,
        env: { LOG_LEVEL: 'error', ...env },
      });
      app = createSite({ ...options, server });
      isDown = false;
    },
    async stop() {
      samples?.stop();
      http.close().closeAllConnections();
      await stopServer();
      await database?.drop();
    },
  };
}
