// Installs what `npm pack` makes, outside the checkout, and runs it under plain Node.
import * as engine from '@blokaz/engine';
import { encodeReplay, GameSession, saltedDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { execa } from 'execa';
import getPort from 'get-port';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { createClient, http } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { playWell } from '../../../packages/engine/test/bots.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const home = mkdtempSync(`${tmpdir()}/blokaz-`);
const inHome = execa({ cwd: home, reject: false, all: true });
const blokaz = (...args: string[]) => inHome(`${home}/node_modules/.bin/blokaz`, args);

beforeAll(async () => {
  for (const folder of ['', 'packages/engine', 'packages/sdk']) {
    // The build has run already, and other tests are reading it. `prepare` stands aside for pnpm.
    await execa(
      'npm',
      ['pack', '--ignore-scripts', '--user-agent=pnpm', '--pack-destination', home],
      { cwd: ROOT + folder },
    );
  }
  const tarballs = readdirSync(home).map((name) => `./${name}`);
  writeFileSync(`${home}/package.json`, '{ "type": "module" }');
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...tarballs], {
    cwd: home,
  });
}, 300_000);
afterAll(() => rmSync(home, { recursive: true }));

async function startPlay(port: number, data: string) {
  const server = blokaz('play', '--port', String(port), '--data', data);
  onTestFinished(() => void server.kill());
  await new Promise((resolve) => server.stdout.once('data', resolve));
  return (signal: NodeJS.Signals = 'SIGINT') => (server.kill(signal), server);
}

const readPacked = (path: string) => readFileSync(`${home}/node_modules/@blokaz/${path}`, 'utf8');

const codeOf = (page: string) => page.match(/(?<=```[jt]s\n)[^]*?(?=```)/g) ?? [];

/** Runs all the code of a package's README as one program. The SDK's goes on with all the code in `docs`. */
function runReadme(name: string, ...args: string[]) {
  // The recipes' code is for inside the repository.
  const docs = readdirSync(`${ROOT}docs`)
    .filter((file) => name === 'sdk' && file.endsWith('.md') && file !== 'recipes.md')
    .map((file) => readFileSync(`${ROOT}docs/${file}`, 'utf8'));
  const blocks = [readPacked(`${name}/README.md`), ...docs].flatMap(codeOf);
  writeFileSync(`${home}/${name}.mjs`, blocks.join('\n'));
  return inHome('node', [`${name}.mjs`, ...args]);
}

test('`blokaz play` serves a game whose record `verify` checks, also after kill -9', async () => {
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const start = () => startPlay(port, 'chain');

  let stop = await start();
  expect(await (await fetch(url)).text()).toContain('<title>Blokaz</title>');
  expect(await blokaz('play', '--port', String(port))).toMatchObject({
    exitCode: 2,
    all: `Port ${port} is already in use. Choose another with --port.`,
  });

  const otherPort = String(await getPort({ host: '127.0.0.1' }));
  expect(await blokaz('play', '--port', otherPort, '--data', 'chain')).toMatchObject({
    exitCode: 2,
    all: expect.stringContaining('Another `blokaz play` is using'),
  });

  const transport = http(`${url}/rpc`, { batch: true });
  const chain = {
    client: createClient({ transport, pollingInterval: 200 }),
    addresses: await (await fetch(`${url}/deployment.json`)).json(),
  };
  expect((await sdk.getTournament(chain, 1n))!.terms.name).toBe('Welcome Cup');
  const served = { ...chain, server: { url } };
  const samples = await sdk.getLeaderboard(chain, await sdk.getCurrentEpoch(chain));
  const addresses = samples.map(({ player }) => player);
  expect(await sdk.askServer(served, 'names', { query: { addresses } })).toMatchObject({
    items: Array(3).fill({ isProgram: true }),
  });
  // A new key holds no CELO, so the server that `play` has started must pay.
  const wallet = createClient({ transport, account: privateKeyToAccount(generatePrivateKey()) });
  const relay = sdk.relayToSponsor(served);
  const seed = `0x${'07'.repeat(32)}` as const;
  const { gameId, salt } = await sdk.startGame(chain, wallet, { seed, relay });
  const { moveHistory: moves, score } = playWell(new GameSession(saltedDealSeed(seed, salt)), 12);
  await sdk.submitScore(chain, wallet, { gameId, seed, moves, score, relay });

  // Farcaster's package is loaded on demand, both to sign this event and to check it.
  const post = (path: string, body?: string) => fetch(url + path, { method: 'POST', body });
  const event = await (await post('/farcaster/client/notifications/1/miniapp_added')).text();
  expect((await post('/api/v1/notifications/webhook', event)).status).toBe(200);

  await stop('SIGKILL');
  expect(await blokaz('verify', '1', '--rpc', `${url}/rpc`)).toMatchObject({
    exitCode: 2,
    all: expect.stringContaining('No chain answers'),
  });
  stop = await start();
  for (const pasted of [`${gameId}`, ` <${url}/g/${gameId}?from=cast> `]) {
    const { stdout } = await blokaz('verify', pasted, '--json', '--rpc', `${url}/rpc`);
    expect(JSON.parse(stdout)).toMatchObject({
      valid: true,
      score,
      moves: 12,
      player: wallet.account.address,
    });
  }
  const status = await blokaz('status', '--json', '--rpc', `${url}/rpc`);
  expect([status.exitCode, JSON.parse(status.stdout).isSolvent]).toEqual([0, true]);
  expect((await stop()).exitCode).toBe(0);
});

test('the example bot and the SDK’s README each record a game with no CELO', async () => {
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  cpSync(`${ROOT}examples/bot.mjs`, `${home}/bot.mjs`);
  const key = generatePrivateKey();
  const runBot = (BOT_KEY: string = key) =>
    inHome({ env: { BOT_KEY } })('node', ['bot.mjs', `${url}/`]);
  expect(await runBot()).toMatchObject({ exitCode: 1, all: expect.stringContaining('Start one') });
  expect(await runBot('0x12')).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining('BOT_KEY'),
  });

  const stop = await startPlay(port, 'bots');
  const [bot, readme] = await Promise.all([runBot(), runReadme('sdk', url)]);
  expect(readme.all).toMatch(
    /^Welcome Cup\nRecorded [1-9]\d* points\n(This week's best is [1-9]\d*\n){2}The Daily counted 3 moves\n\d+ on today's board\nThe match against a \d+ is \w+$/,
  );
  expect(bot).toMatchObject({ exitCode: 0, stderr: '' });
  const [, score, link] = /scored (\d+): (.+)$/.exec(bot.stdout)!;
  const { stdout } = await blokaz('verify', link!, '--json', '--rpc', `${url}/rpc`);
  const player = privateKeyToAccount(key).address;
  expect(JSON.parse(stdout)).toMatchObject({ valid: true, score: Number(score), player });
  expect(await (await fetch(`${url}/api/v1/players/${player}`)).text()).toContain(
    '"isProgram":true',
  );
  await stop();
});

test('the engine’s README runs, and each reference has every export', async () => {
  expect((await runReadme('engine')).all).toMatch(/^[1-9]\d* true\n[1-9]\d*$/);
  for (const [name, exports] of Object.entries({ engine, sdk })) {
    const headings = readPacked(`${name}/reference/README.md`)
      .replaceAll('\\', '')
      .match(/(?<=^### )\w+/gm);
    // The routes are described by the server's OpenAPI document.
    const names = Object.keys(exports).filter((one) => one !== 'api');
    expect(headings).toEqual(expect.arrayContaining(names));
  }
});

test('every name that the SDK’s README lists is exported', () => {
  const [, section] = /## What there is\n([^]*?)\n## /.exec(readPacked('sdk/README.md'))!;
  const names = section!.match(/(?<=`)[a-zA-Z]+[A-Z_]\w+(?=`)/g)!;
  expect(names.length).toBeGreaterThan(60);
  expect(names.filter((name) => !(name in sdk))).toEqual([]);
});

test('`blokaz verify` draws a true replay, and fails a false one', async () => {
  const { moveHistory: moves, score, grid } = playWell(new GameSession(9n), 12);
  const link = (played) =>
    `https://blokaz.xyz/r/${encodeReplay({ rulesVersion: 1, deal: 9n, moves: played })}`;
  const { exitCode, stdout } = await blokaz('verify', link(moves));
  expect([exitCode, stdout.split('██').length - 1]).toEqual([0, grid.filter(Boolean).length]);
  expect(stdout).toContain(`Valid: ${score} points from 12 moves`);

  expect(await blokaz('verify', link(moves.with(4, moves[3]!)))).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('Move 5 is illegal'),
  });
  expect(await blokaz('verify', 'hello')).toMatchObject({
    exitCode: 2,
    stderr: '"hello" is neither a game id nor a replay link.',
  });
  expect(await blokaz('verify', '--help')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('--json'),
  });
});

test('`blokaz verify` does not call false what it cannot check', async () => {
  const { moveHistory: moves } = playWell(new GameSession(9n), 12);
  const code = (rulesVersion) => encodeReplay({ rulesVersion, deal: 9n, moves });
  expect(await blokaz('verify', `https://blokaz.xyz/r/${code(200)}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('rules version 200'),
  });
  // The first byte is the link's format.
  expect(await blokaz('verify', `https://blokaz.xyz/r/Ag${code(1).slice(2)}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('newer Blokaz'),
  });

  // An install that has lost all but its entry.
  cpSync(`${home}/node_modules/blokaz/dist/blokaz.js`, `${home}/alone.js`);
  expect(await inHome('node', ['alone.js', 'verify', code(1)])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Blokaz could not start'),
  });
});

test('the engine and the SDK work from plain Node, with types', async () => {
  writeFileSync(
    `${home}/use.ts`,
    `import { GameSession, verifyReplay } from '@blokaz/engine';
    import { NETWORKS } from '@blokaz/sdk';
    const session: GameSession = new GameSession(1n);
    session.placePiece(0, 0, 0);
    export const result: [boolean, number] = [verifyReplay(session.getReplayProof()).valid, NETWORKS.celo.id];
    console.log(result.join());`,
  );
  const compiled = await inHome(`${ROOT}node_modules/.bin/tsc`, [
    'use.ts',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--target',
    'es2023',
  ]);
  expect(compiled).toMatchObject({ exitCode: 0, all: '' });
  expect((await inHome('node', ['use.js'])).all).toBe('true,42220');
});
