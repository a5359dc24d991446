// Stands in for Vercel and for the https proxies, on one origin: the site's policy allows no other over http.
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import vercel from '../../vercel.json' with { type: 'json' };

export function hostSite({
  root,
  port,
  rpc,
  server,
}: {
  root: string;
  port: number;
  rpc: string;
  server: string;
}) {
  const app = new Hono()
    .onError((_error, context) => context.text('Bad gateway', 502))
    .post('/rpc', ({ req }) => proxy(rpc, req))
    .all('/api/*', ({ req }) => proxy(server + req.url.replace(/^.+?\/api\//, '/api/'), req))
    .use((context, next) => {
      for (const { key, value } of vercel.headers[0]!.headers) context.header(key, value);
      return next();
    })
    .get('*', serveStatic({ root }), serveStatic({ root, path: 'index.html' }));
  return serve({ fetch: app.fetch, port, hostname: '127.0.0.1' });
}
