import { artFilesIn, cardRoutes, type CardSite } from '@blokaz/cards';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { fileURLToPath } from 'node:url';
import vercel from '../../../vercel.json' with { type: 'json' };

export interface Pages extends Omit<CardSite, 'art' | 'locales'> {
  dist: URL;
  /** The folder of the built web app. */
  root: URL;
  /** Text to serve in place of the folder's file, by path. */
  files?: Record<string, { type: string; text: string }>;
}

/** Serves the web app as Vercel would, with the same headers and link previews. */
export function pageRoutes({ dist, root, files = {}, ...site }: Pages): Hono {
  const app = new Hono();
  app.use(compress(), async (context, next) => {
    await next();
    if (!context.res.headers.has('Cache-Control')) context.header('Cache-Control', 'no-cache');
    for (const { source, headers } of vercel.headers) {
      if (!new RegExp(`^${source}$`).test(context.req.path)) continue;
      for (const { key, value } of headers) context.header(key, value);
    }
    // Another release may have this script, so its absence must not be kept.
    if (context.res.status === 404) context.header('Cache-Control', 'no-store');
  });
  app.route(
    '/',
    cardRoutes({
      ...site,
      art: artFilesIn(new URL('art/', dist)),
      locales: new URL('locales/', dist),
    }),
  );
  app.on('GET', ['/', '/index.html'], (context) => context.html(site.page));
  for (const [path, { type, text }] of Object.entries(files))
    app.get(path, (context) => context.body(text, 200, { 'Content-Type': type }));
  app.get('*', serveStatic({ root: fileURLToPath(root), precompressed: true }));
  app.get('/assets/*', (context) => context.notFound());
  app.get('*', (context) => context.html(site.page));
  return app;
}
