import { connectChain, createLog, readSettings, startServer } from '@blokaz/server';
import { Hono } from 'hono';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { listen } from './listen.ts';
import { requireSettings } from './needs.ts';
import { pageRoutes, type Pages } from './pages.ts';
import { publish } from './publish.ts';

/** Shorter than the ten seconds that Docker waits. A crash loses nothing, so it is safe to stop waiting. */
const STOP_MS = 8000;

interface ServeOptions {
  dist: URL;
  migrations?: URL;
  port: number;
  host: string;
  data?: string;
  reindex?: boolean;
}

/** It draws no cards, and a link's page then comes without one. */
function siteAlone(pages: Pages): Hono {
  const admit = (): Promise<void> => Promise.reject(new Error('There is no server.'));
  return new Hono()
    .all('/api/*', (context) => context.text('The server is down, or starting.', 503))
    .route('/', pageRoutes({ ...pages, admit }));
}

/** Runs the server for the deployment that the environment names, and its site, until a signal comes. */
export async function serve({ dist, port, host, data, ...rest }: ServeOptions): Promise<void> {
  const settings = readSettings(process.env);
  const blokaz = connectChain(process.env);
  requireSettings(process.env, { hasOwnFolder: data !== undefined });
  const pages = publish(process.env, dist);
  const log = createLog(settings.logLevel, process.stdout);
  const { answerWith, ownUrl, interrupted, close } = await listen(port, host);
  if (pages) answerWith(siteAlone(pages));
  data ??= join(homedir(), '.blokaz-server');
  const server = await startServer({ blokaz, settings, dist, data, log, ...rest });

  const app = new Hono().route('/', server.routes);
  if (pages) {
    const served = { ...blokaz, server: { url: ownUrl } };
    app.route(
      '/',
      pageRoutes({ ...pages, blokaz: served, admit: ({ env }) => server.admitCard(env.incoming) }),
    );
  }
  answerWith(app);
  log.info({ host, port, site: pages?.siteUrl, sponsor: settings.sponsor?.address }, 'Listening');

  await interrupted;
  close();
  setTimeout(() => {
    log.warn('Stopped without waiting any longer for the database or the node');
    process.exit(0);
  }, STOP_MS).unref();
  await server.stop();
}

/**
 * Serves the site alone, for a proxy to fall back on. Players' keys and fleets are kept under the site's origin, so
 * whoever has paid needs the page even while the server is down.
 */
export async function servePages({ dist, port, host }: ServeOptions): Promise<void> {
  const pages = publish(process.env, dist);
  if (!pages) throw new Error('There is no site to serve. Set SITE_URL, and no other SERVER_URL.');
  const { answerWith, interrupted, close } = await listen(port, host);
  answerWith(siteAlone(pages));
  console.log('Listening, for the site alone');
  await interrupted;
  close();
}
