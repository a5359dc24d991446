// The game with hot reload: a local chain and Vite in this process, and the server in one of its own.
import { hostChain } from '@blokaz/local-chain';
import { execa } from 'execa';
import getPort from 'get-port';
import { Hono } from 'hono';
import { pathToFileURL } from 'node:url';
import { createServer } from 'vite';
import { chainRoutes } from '../apps/cli/src/chainRoutes.ts';
import { listen } from '../apps/cli/src/listen.ts';
import { createSamples } from '../apps/cli/src/samples.ts';
import { startStandIns } from '../apps/cli/src/standIns.ts';
import { ROOT, run, script } from './run.ts';

const PORT = 5173;
const SITE = `http://localhost:${PORT}`;
const HOST = '127.0.0.1';
const DATA = `${ROOT}.blokaz`;

await script(async () => {
  await run('tsx', 'scripts/build.ts', 'dev');
  const chainPort = await getPort({ host: HOST });
  const chainUrl = `http://${HOST}:${chainPort}`;
  const { answerWith, interrupted, close } = await listen(chainPort, HOST);
  const serverPort = await getPort({ host: HOST });
  const serverUrl = `http://${HOST}:${serverPort}`;

  const vite = await createServer({
    configFile: `${ROOT}apps/web/vite.config.ts`,
    mode: 'localnet',
    server: {
      port: PORT,
      strictPort: true,
      proxy: {
        '^/api/': serverUrl,
        '^/(rpc|deployment\\.json|sample-arena|beacon/.*|farcaster/.*)$': chainUrl,
      },
    },
  });
  await vite.listen();

  const chain = await hostChain({ dist: pathToFileURL(`${ROOT}dist/`), data: DATA });
  const standIns = await startStandIns(chain, process.env);
  const samples = createSamples(chain, serverUrl);
  const routes = new Hono().route('/', chainRoutes(chain, { hasServer: true, samples }));
  answerWith(routes.route('/farcaster', standIns.farcaster.routes));

  const { BlokzGame, PlayKeys, BlokzDuel, BlokzTrophy } = chain.addresses;
  const server = execa('tsx', ['watch', '--clear-screen=false', 'scripts/devServer.ts', DATA], {
    cwd: ROOT,
    preferLocal: true,
    reject: false,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: {
      ...standIns.env,
      PORT: String(serverPort),
      RPC_URLS: `${chainUrl}/rpc`,
      FIRST_BLOCK: '',
      BLOKZ_GAME_ADDRESS: BlokzGame,
      PLAY_KEYS_ADDRESS: PlayKeys,
      BLOKZ_DUEL_ADDRESS: BlokzDuel,
      BLOKZ_TROPHY_ADDRESS: BlokzTrophy,
    },
  });
  console.log(`Blokaz is at ${SITE}, and as a Mini App at ${SITE}/host/. Ctrl+C stops it all.`);

  const failure = await Promise.race([interrupted, chain.failed]);
  samples.stop();
  server.kill();
  await Promise.all([server, vite.close()]);
  standIns.stop();
  close();
  await chain.stop();
  if (failure) throw failure;
});
