import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { openSampleTournament, startChain } from './chain.ts';
import { createSite } from './site.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Serves the game and its chain until a signal comes, and then stops both. */
export async function play({
  dist,
  port,
  data,
}: {
  dist: URL;
  port: number;
  data: string;
}): Promise<void> {
  const interrupted = new Promise((resolve) =>
    SIGNALS.forEach((signal) => process.on(signal, resolve)),
  );
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why =
      cause.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${cause.code})`;
    throw new Error(`Port ${port} ${why}. Choose another with --port.`, { cause });
  });

  try {
    const chain = await startChain({ dist, data });
    if (chain.isNew) await openSampleTournament(chain);
    await chain.client.setAutomine(false);
    await chain.client.setIntervalMining({ interval: 1 });

    const siteUrl = `http://localhost:${port}`;
    server.on('request', getRequestListener(createSite({ dist, siteUrl, chain }).fetch));
    console.log(`Blokaz is at       ${siteUrl}\nAs a Mini App      ${siteUrl}/host/`);
    console.log(
      `The chain's RPC    ${siteUrl}/rpc\nIts state is in    ${data}\nCtrl+C stops it all.`,
    );

    const hasCrashed = await Promise.race([
      interrupted.then(() => false),
      chain.exited.then(() => true),
    ]);
    await chain.stop();
    if (hasCrashed) throw new Error('The local chain stopped.');
  } finally {
    server.close().closeAllConnections();
  }
}
