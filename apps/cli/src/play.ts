import { hostChain } from '@blokaz/local-chain';
import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { createSite } from './site.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A growing young heap, and optimising WebAssembly, cost 100 MB for a speed that we do not need. */
const FRUGAL = '--semi-space-growth-factor=1 --no-wasm-tier-up --no-wasm-dynamic-tiering';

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
  setFlagsFromString(FRUGAL);
  const interrupted = new Promise<void>((resolve) =>
    SIGNALS.forEach((signal) => process.on(signal, () => resolve())),
  );
  // A page that was left open asks again while the chain is still loading.
  let respond: RequestListener = (_request, response) => response.writeHead(503).end('Starting…');
  const server = createServer((...exchange) => respond(...exchange)).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why =
      cause.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${cause.code})`;
    throw new Error(`Port ${port} ${why}. Choose another with --port.`, { cause });
  });

  try {
    const chain = await hostChain({ dist, data });
    const siteUrl = `http://localhost:${port}`;
    respond = getRequestListener(createSite({ dist, siteUrl, chain }).fetch);
    console.log(`Blokaz is at       ${siteUrl}\nAs a Mini App      ${siteUrl}/host/`);
    console.log(
      `The chain's RPC    ${siteUrl}/rpc\nIts state is in    ${data}\nCtrl+C stops it all.`,
    );

    const failure = await Promise.race([interrupted, chain.failed]);
    await chain.stop();
    if (failure) throw failure;
  } finally {
    server.close().closeAllConnections();
  }
}
