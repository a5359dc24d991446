// Stands in for a browser's push service (RFC 8030), and for the browser that decrypts what it carries.
import { decrypt } from 'http_ece';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** Whether a request is signed, for this service, by the key that the browser subscribed with (RFC 8292). */
function isSigned({ headers }: IncomingMessage, pushKey: string, origin: string) {
  const [, head, claims, signature, given] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(headers.authorization ?? '') ?? [];
  if (given !== pushKey) return false;
  const bytes = Buffer.from(pushKey, 'base64url');
  const [x, y] = [1, 33].map((at) => bytes.subarray(at, at + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims!, 'base64url').toString());
  const left = exp - Date.now() / 1000;
  return (
    verify(
      'sha256',
      Buffer.from(`${head}.${claims}`),
      { key, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature!, 'base64url'),
    ) &&
    aud === origin &&
    /^(https|mailto):/.test(sub) &&
    left > 0 &&
    left <= 86_400
  );
}

export async function startPushService() {
  const http = createServer().listen(0, '127.0.0.1').unref();
  await once(http, 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const browsers = new Map<string, ReturnType<typeof subscribe>>();
  let requests = 0;

  function subscribe(pushKey: string) {
    const ecdh = createECDH('prime256v1');
    const auth = randomBytes(16).toString('base64url');
    const path = `/push/${randomBytes(12).toString('hex')}`;
    const browser = {
      pushKey,
      ecdh,
      subscription: {
        endpoint: url + path,
        keys: { p256dh: ecdh.generateKeys('base64url'), auth },
      },
      received: [] as { title: string; body: string; path: string; tag: string }[],
      /** What the service answers from now on. One that is `lost` has had its effect. */
      failure: undefined as { status: number; headers?: object } | 'lost' | undefined,
    };
    browsers.set(path, browser);
    return browser;
  }

  http.on('request', async (request, response) => {
    requests++;
    const body = await buffer(request);
    const browser = browsers.get(request.url!);
    const { headers } = request;
    const end = (status: number, more = {}) => void response.writeHead(status, more).end();
    if (!browser) return end(404);
    const { failure, pushKey, ecdh, subscription } = browser;
    if (typeof failure === 'object') return end(failure.status, failure.headers);
    if (!isSigned(request, pushKey, url)) return end(403);
    if (body.length > 4096) return end(413);
    if (!/^\d+$/.test(String(headers.ttl)) || !/^[\w-]{0,32}$/.test(String(headers.topic ?? '')))
      return end(400);
    const version = headers['content-encoding'];
    const text = decrypt(body, { version, privateKey: ecdh, authSecret: subscription.keys.auth });
    browser.received.push(JSON.parse(text));
    if (failure) request.socket.destroy();
    else end(201);
  });
  return {
    url,
    subscribe,
    countRequests: () => requests,
    stop: () => http.close().closeAllConnections(),
  };
}
