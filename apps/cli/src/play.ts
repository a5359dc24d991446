import { hostChain } from '@blokaz/local-chain';
import { listen } from './listen.ts';
import { startLocalServer } from './localServer.ts';
import { createSamples } from './samples.ts';
import { createSite } from './site.ts';

/** Serves the game, its chain and its server until a signal comes, and then stops them all. */
export async function play({
  dist,
  port,
  data,
}: {
  dist: URL;
  port: number;
  data: string;
}): Promise<void> {
  const { answerWith, interrupted, close } = await listen(port, '127.0.0.1');
  const chain = await hostChain({ dist, data });
  try {
    const server = await startLocalServer(chain, { dist, data, env: process.env });
    const siteUrl = `http://localhost:${port}`;
    const samples = createSamples(chain, `http://127.0.0.1:${port}`);
    answerWith(createSite({ dist, siteUrl, chain, server, samples }));
    if (chain.isNew)
      await samples
        .fillBoard()
        .catch((error) => console.warn(`The sample games were not played. ${error.message}`));
    console.log(`Blokaz is at       ${siteUrl}\nAs a Mini App      ${siteUrl}/host/`);
    console.log(`The chain's RPC    ${siteUrl}/rpc\nThe server's API   ${siteUrl}/api/v1/health`);
    console.log(`Their state is in  ${data}\nCtrl+C stops it all.`);

    const failure = await Promise.race([interrupted, chain.failed]);
    samples.stop();
    await server.stop();
    if (failure) throw failure;
  } finally {
    close();
    await chain.stop();
  }
}
