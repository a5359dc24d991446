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
    // The chain signs for its own accounts, so another site must not be able to reach it with a form post. Passing
    // the caller's content type on lets anvil reject any request that is not JSON.
    const headers = { 'Content-Type': req.header('Content-Type') ?? 'text/plain' };
    const { body, status } = await chain.rpc({ method: 'POST', headers, body: await req.text() });
    return new Response(body, { status, headers: { 'Content-Type': 'application/json' } });
  });
  app.route('/beacon', beaconRoutes(chain.blokaz));
  // This is a PUT because another site's page cannot send one without a CORS preflight.
  if (samples)
    app.put('/sample-arena', async (context) =>
      context.json({ id: String(await samples.openArena()) }),
    );
  // Programs read the body as just the addresses, so a header says whether there is a server.
  app.get('/deployment.json', (context) =>
    context.json(chain.addresses, 200, hasServer ? { 'Blokaz-Server': '/api/v1' } : {}),
  );
  return app;
}
