import { connectChain, createLog, readSettings, startServer } from '@blokaz/server';
import { listen } from './listen.ts';

/** Runs the server for the deployment that the environment names, until a signal comes. */
export async function serve({
  dist,
  port,
  host,
  data,
  reindex,
}: {
  dist: URL;
  port: number;
  host: string;
  data: string;
  reindex?: boolean;
}): Promise<void> {
  const settings = readSettings(process.env);
  const blokaz = connectChain(process.env);
  const log = createLog(settings.logLevel, process.stdout);
  const { answerWith, interrupted, close } = await listen(port, host);
  const server = await startServer({ blokaz, settings, dist, data, log, reindex });
  answerWith(server.routes);
  log.info({ host, port, sponsor: settings.sponsor?.address }, 'Listening');

  await interrupted;
  close();
  await server.stop();
}
