// Follows the first screen of docs/deploying.md, command by command, and then docs/operating.md. The chain is an empty
// anvil under Celo Sepolia's id, behind a node that has Celo's limits.
import { startBeacon } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { expect, test } from '@playwright/test';
import { execa } from 'execa';
import getPort from 'get-port';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { parseEnv } from 'node:util';
import { parseEther } from 'viem';
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts';
import { getTransactionCount } from 'viem/actions';
import { DIRECTORY, startPublicChain } from '../contracts/test/support/publicChain.ts';
import { startFarcaster } from '../packages/local-chain/src/farcaster/index.ts';
import { createDatabase, POSTGRES_URL } from '../packages/sdk/test/database.ts';
import { startCeloNode } from '../packages/sdk/test/node.ts';
import { makeCertificate } from '../packages/sdk/test/tls.ts';
import { Board } from './support/board.ts';
import { composeOn } from './support/compose.ts';

const [settings, commands] = readFileSync('docs/deploying.md', 'utf8').match(
  /(?<=```\w+\n)[^]*?(?=\n```)/g,
)!;
const NAMES = Object.keys(parseEnv(settings!));
const COMMANDS = commands!.split('\n').map((line) => line.replace(/\s*#.*/, ''));

test.use({ ignoreHTTPSErrors: true });

test('an operator launches as the page says, restores a backup, rebuilds the index and changes the sponsor', async ({
  page,
}, info) => {
  test.skip(!POSTGRES_URL, 'It needs PostgreSQL');
  test.slow();
  expect([NAMES.length <= 6, COMMANDS.length <= 5]).toEqual([true, true]);
  const folder = info.outputPath('machine');
  mkdirSync(folder, { recursive: true });
  const freePort = () => getPort({ host: '127.0.0.1' });
  const [anvil, first, second, farcaster, tls] = await Promise.all([
    startPublicChain('celo-sepolia'),
    createDatabase('PostgreSQL'),
    createDatabase('PostgreSQL'),
    startFarcaster(),
    makeCertificate(folder),
  ]);
  const node = await startCeloNode(anvil, { isPublic: true });
  const [beacon, nodePort, PORT] = [
    await startBeacon(node.blokaz),
    await freePort(),
    String(await freePort()),
  ];
  const secureNode = createServer(tls, node.respond).listen(nodePort, '127.0.0.1');
  const cleanUps = [
    anvil.stop,
    first.drop,
    second.drop,
    farcaster.stop,
    node.stop,
    beacon.stop,
    () => secureNode.close().closeAllConnections(),
  ] as (() => unknown)[];
  try {
    await anvil.client.setAutomine(false);
    await anvil.client.setIntervalMining({ interval: 1 });
    async function fundKey(celo: string) {
      const key = generatePrivateKey();
      await anvil.client.setBalance({ address: privateKeyToAddress(key), value: parseEther(celo) });
      return key;
    }
    const PRIVATE_KEY = await fundKey('6000');
    const SITE_URL = `https://localhost:${await freePort()}`;
    const chosen = {
      ...parseEnv(settings!),
      SITE_URL,
      OWNER: privateKeyToAddress(PRIVATE_KEY),
      PRIVATE_KEY,
      SPONSOR_KEY: await fundKey('1000'),
      FEE_CURRENCY_DIRECTORY: DIRECTORY,
    };
    expect(Object.keys(chosen).sort()).toEqual(NAMES.sort());
    // In place of the defaults, which are the real services.
    const standIns = {
      ...farcaster.env,
      RPC_URL: node.url,
      RPC_URLS: `${node.url}/secret-key`,
      SITE_RPC_URLS: `https://localhost:${nodePort}`,
      BEACON_URLS: beacon.url,
    };
    const env = { ...chosen, ...standIns, ...first.env };
    const overrides = {
      PORT,
      DEPLOYMENTS_DIR: `${folder}/deployments`,
      TRUSTED_PROXIES: 'loopback',
      NODE_EXTRA_CA_CERTS: tls.paths.ca,
    };
    let compose = composeOn({ folder, env, overrides, tls });
    cleanUps.push(() => compose.down());
    expect(Object.values(compose.environmentOf('blokaz'))).not.toContain(PRIVATE_KEY);

    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    const printed = {};
    for (const command of COMMANDS) {
      const [, name, args] = /^npm run (\S+)(?: -- (.*))?/.exec(command) ?? [];
      const inContainer = /^docker compose exec blokaz blokaz (.*)/.exec(command)?.[1];
      // The tests' own set-up has installed the packages.
      const script = name && `${scripts[name].replace('npm run -s setup && ', '')} ${args ?? ''}`;
      if (script)
        await execa('sh', ['-c', script], {
          preferLocal: true,
          env: { ...env, DEPLOYMENTS_DIR: overrides.DEPLOYMENTS_DIR },
        });
      else if (inContainer) printed[inContainer] = (await compose.exec(inContainer)).all;
      else if (command.startsWith('docker compose up')) await compose.up();
      else throw new Error(`The rehearsal does not know "${command}".`);
    }

    expect(printed['smoke']).toContain('Game 1 scored');
    // Nobody here can sign as drand. The clock's line is left out, since a busy machine makes late blocks.
    expect(printed['status'].match(/^WRONG(?!.*clock).*/gm)).toEqual([
      expect.stringContaining('not by the key that the contracts trust'),
    ]);
    expect(printed['status']).toMatch(
      /^USDC +It has 6 decimals[^]*^Proxy +The server takes[^]*^Site +Its page/m,
    );
    expect(node.passingErrors).toBeGreaterThan(5);

    const get = async (path: string) => (await page.request.get(SITE_URL + path)).text();
    expect(await get('/')).not.toContain('secret-key');
    expect(await get('/g/1')).toContain(`${SITE_URL}/g/1/card.png`);
    const worker = await get('/sw.js');
    expect(worker).not.toContain('AdminScreen');
    await page.goto(`${SITE_URL}/ranked`);
    await page.getByRole('button', { name: 'Start ranked game' }).click();
    const board = new Board(page);
    await board.play(3);
    await board.endGame();
    await expect(page.getByText('Score checked and recorded')).toBeVisible();
    await page.goto('about:blank');

    const ask = (path: string) =>
      sdk.askServer<{ items: sdk.Game[] }>({ server: { url: `http://127.0.0.1:${PORT}` } }, path);
    const listGames = async () => (await ask('games')).items.filter(({ id }) => id < 1000n);
    await expect
      .poll(async () => (await listGames()).map((game) => game.status))
      .toEqual(['submitted', 'submitted']);
    const games = await listGames();
    const names = `names?addresses=${games.map(({ player }) => player)}`;
    const people = await ask(names);
    expect(people.items).toMatchObject([{ isProgram: false }, { isProgram: true }]);
    node.keptBlocks = 1;
    expect((await page.request.get(`${SITE_URL}/g/1/card.png`)).status()).toBe(200);
    node.keptBlocks = Infinity;

    await compose.backUp();
    await compose.down();
    await compose.upWithoutServer();
    await page.goto(`${SITE_URL}/g/1`);
    await expect(page.getByText(/Checked: \d+/)).toBeVisible();
    await page.goto('about:blank');
    await compose.down();
    const [dump] = readdirSync(`${folder}/backups`);
    await execa('pg_restore', [
      '--no-owner',
      '--exit-on-error',
      `--dbname=${second.env.DATABASE_URL}`,
      `${folder}/backups/${dump}`,
    ]);
    const SPONSOR_KEY = await fundKey('1000');
    const operator = {
      OPERATOR_NAME: 'Example & </script> $& Games',
      OPERATOR_CONTACT: 'help@example.com',
    };
    compose = composeOn({
      folder,
      env: { ...env, ...second.env, ...operator, SPONSOR_KEY },
      overrides,
      tls,
    });
    await compose.up('--reindex');
    await expect.poll(listGames).toEqual(games);
    expect(await ask(names)).toEqual(people);
    expect((await compose.exec('smoke')).exitCode).toBe(0);
    expect(
      await getTransactionCount(anvil.client, { address: privateKeyToAddress(SPONSOR_KEY) }),
    ).toBe(2);

    // New settings need no new build, and reach a browser that keeps the page for offline play.
    expect(await get('/sw.js')).not.toBe(worker);
    await page.goto(`${SITE_URL}/terms`);
    await expect(page.getByRole('main')).toContainText(`run by ${operator.OPERATOR_NAME}`);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
});
