import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/**
 * V8 flags that save memory. Larger heaps and optimised WebAssembly would cost 300 MB,
 * for speed that we do not need.
 */
const FRUGAL =
  '--semi-space-growth-factor=1 --heap-growing-percent=50 --no-wasm-tier-up --no-wasm-dynamic-tiering';
/** Longer than a proxy's usual 60 seconds. Otherwise the proxy could send a request on a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;

interface Port {
  /** Where this process can reach itself. */
  ownUrl: string;
  /** Until this is called, every request is answered with 503. */
  answerWith(app: { fetch: Parameters<typeof getRequestListener>[0] }): void;
  /** Resolves when a signal asks the process to stop. */
  interrupted: Promise<void>;
  close(): void;
}

/** Prepares the process to serve and opens its port. Call it before starting anything slow. */
export async function listen(port: number, host: string): Promise<Port> {
  setFlagsFromString(FRUGAL);
  const interrupted = new Promise<void>((resolve) =>
    SIGNALS.forEach((signal) => process.on(signal, () => resolve())),
  );
  let respond: RequestListener = (_request, response) => response.writeHead(503).end('Starting…');
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (...exchange) =>
    respond(...exchange),
  ).listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why =
      cause.code === 'EADDRINUSE'
        ? 'is already in use'
        : `cannot be opened on ${host} (${cause.code})`;
    throw new Error(`Port ${port} ${why}. Choose another with --port.`, { cause });
  });
  const { address, family } = server.address() as AddressInfo;
  const own = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
  return {
    ownUrl: `http://${family === 'IPv6' ? `[${own}]` : own}:${port}`,
    interrupted,
    answerWith: (app) => void (respond = getRequestListener(app.fetch)),
    close: () => server.close().closeAllConnections(),
  };
}
