// A TCP connection that can be slowed, or cut with all that is on it.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pipeline, Transform } from 'node:stream';

export type Wire = Awaited<ReturnType<typeof startWire>>;

/** Gives the URL with a port of its own in place of the real one. */
export async function startWire(target: string) {
  const url = new URL(target);
  const host = url.hostname;
  const port = Number(url.port);
  const state = { delayMs: 0, isCut: false };
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (near) => {
    if (state.isCut) return void near.destroy();
    const slow = new Transform({
      transform: (chunk, _encoding, pass) =>
        state.delayMs ? void setTimeout(pass, state.delayMs, null, chunk) : pass(null, chunk),
    });
    sockets.add(near);
    pipeline(near, connect({ host, port, noDelay: true }), slow, near, () => sockets.delete(near));
  })
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  url.hostname = '127.0.0.1';
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    set(change: Partial<typeof state>) {
      if (Object.assign(state, change).isCut) for (const socket of sockets) socket.destroy();
    },
  };
}
