import { connectChain, createLog, readSettings, startServer } from '@blokaz/server';
import { Hono } from 'hono';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { listen } from './listen.ts';
import { requireSettings } from './needs.ts';
import { pageRoutes } from './pages.ts';
import { publish } from './publish.ts';

/** Shorter than the ten seconds that Docker waits. A crash loses nothing, so it is safe to stop waiting. */
const STOP_MS = 8000;

interface ServeOptions {
  dist: URL;
  port: number;
  host: string;
  data?: string;
  reindex?: boolean;
}

/** Runs the server for the deployment that the environment names, and its site, until a signal comes. */
export async function serve({ dist, port, host, data, reindex }: ServeOptions): Promise<void> {
  const settings = readSettings(process.env);
  const blokaz = connectChain(process.env);
  requireSettings(process.env, { hasOwnFolder: data !== undefined });
  const pages = publish(process.env, dist);
  const log = createLog(settings.logLevel, process.stdout);
  const { answerWith, ownUrl, interrupted, close } = await listen(port, host);
  data ??= join(homedir(), '.blokaz-server');
  const server = await startServer({ blokaz, settings, dist, data, log, reindex });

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
