import { beaconRoutes, type LocalChain } from '@blokaz/local-chain';
import { Hono } from 'hono';
import type { Samples } from './samples.ts';

/** What a page needs of a local chain: its RPC, its beacon, its addresses, and a sample Arena. */
export function chainRoutes(
  chain: LocalChain,
  { hasServer, samples }: { hasServer: boolean; samples?: Samples },
): Hono {
  const app = new Hono();
  app.post('/rpc', async ({ req }) => {
    // The chain signs for its accounts, so another site's page must not reach it with a plain form post.
    const headers = { 'Content-Type': req.header('Content-Type') ?? 'text/plain' };
    const { body, status } = await chain.rpc({ method: 'POST', headers, body: await req.text() });
    return new Response(body, { status, headers: { 'Content-Type': 'application/json' } });
  });
  app.route('/beacon', beaconRoutes(chain.blokaz));
  // No other site's page can send a PUT unasked.
  if (samples)
    app.put('/sample-arena', async (context) =>
      context.json({ id: String(await samples.openArena()) }),
    );
  // The body stays the addresses alone, which programs read.
  app.get('/deployment.json', (context) =>
    context.json(chain.addresses, 200, hasServer ? { 'Blokaz-Server': '/api/v1' } : {}),
  );
  return app;
}
