// Follows docs/deploying.md and docs/operating.md, on an empty chain and with the production build.
import { startAnvil } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { expect, test } from '@playwright/test';
import { execa } from 'execa';
import getPort from 'get-port';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseEther } from 'viem';
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts';
import { getAddresses, getTransactionCount } from 'viem/actions';
import { createDatabase, USUAL_DATABASE } from '../packages/sdk/test/database.ts';
import { spawnServer } from '../packages/sdk/test/server.ts';
import { DIST } from '../packages/sdk/test/world.ts';
import { Board } from './support/board.ts';
import { hostSite } from './support/vercel.ts';

test('an operator launches from nothing, restores a backup, rebuilds the index and changes the sponsor', async ({
  page,
}, info) => {
  test.slow();
  const kind = USUAL_DATABASE;
  const [anvil, first, second] = await Promise.all([
    startAnvil(),
    createDatabase(kind),
    createDatabase(kind),
  ]);
  const cleanUps = [anvil.stop, first.drop, second.drop] as (() => unknown)[];
  try {
    const [OWNER, GUARDIAN] = await getAddresses(anvil.client);
    const DEPLOYMENTS_DIR = info.outputPath('deployments');
    await execa('npx', ['tsx', 'scripts/deploy.ts', 'deploy', 'local'], {
      env: { RPC_URL: anvil.url, DEPLOYMENTS_DIR, OWNER, GUARDIAN, TIMELOCK_DELAY: '10 min' },
    });
    const addresses = JSON.parse(readFileSync(`${DEPLOYMENTS_DIR}/31337.json`, 'utf8'));
    await anvil.client.setBalance({ address: addresses.Fuel, value: parseEther('5000') });

    const port = await getPort({ host: '127.0.0.1' });
    const PORT = String(await getPort({ host: '127.0.0.1' }));
    const SITE_URL = `http://localhost:${port}`;
    const shared = {
      NETWORK: 'local',
      SITE_URL,
      SERVER_URL: SITE_URL,
      RPC_URLS: `${SITE_URL}/rpc`,
      BLOKZ_GAME_ADDRESS: addresses.BlokzGame,
      PLAY_KEYS_ADDRESS: addresses.PlayKeys,
      BLOKZ_DUEL_ADDRESS: addresses.BlokzDuel,
      BLOKZ_TROPHY_ADDRESS: addresses.BlokzTrophy,
      OPERATOR_NAME: 'Example & <Games>',
      OPERATOR_CONTACT: 'help@example.com',
    };
    const root = info.outputPath('site');
    await execa('npx', ['vite', 'build', '--config', 'apps/web/vite.config.ts', '--outDir', root], {
      env: shared,
    });
    const host = hostSite({ root, port, rpc: anvil.url, server: `http://127.0.0.1:${PORT}` });
    cleanUps.push(() => host.close());

    async function launch(database, ...flags: string[]) {
      const SPONSOR_KEY = generatePrivateKey();
      const address = privateKeyToAddress(SPONSOR_KEY);
      await anvil.client.setBalance({ address, value: parseEther('1000') });
      const env = { ...shared, PORT, SPONSOR_KEY };
      const server = await spawnServer(
        { url: anvil.url, addresses } as never,
        database,
        env,
        ...flags,
      );
      cleanUps.push(server.kill);
      return { ...server, address };
    }
    const cli = fileURLToPath(new URL('blokaz.js', DIST));
    const blokaz = (...args: string[]) =>
      execa(process.execPath, [cli, ...args], { cwd: root, env: shared, reject: false, all: true });
    const ask = (path: string) =>
      sdk.askServer<{ items: sdk.Game[] }>({ server: { url: SITE_URL } }, path);

    expect(await blokaz('smoke')).toMatchObject({
      exitCode: 1,
      all: expect.stringMatching(/FAILED .* not answering/),
    });
    const early = await blokaz('status', '--json');
    expect([early.exitCode, JSON.parse(early.stdout)]).toMatchObject([
      1,
      { isSolvent: true, problems: [{ key: 'server-down' }] },
    ]);
    const server = await launch(first);
    expect(await blokaz('smoke')).toMatchObject({
      exitCode: 0,
      all: expect.stringContaining('Game 1 scored'),
    });
    const status = await blokaz('status');
    expect([status.exitCode, status.all]).toEqual([
      0,
      expect.stringMatching(`Timelock +${addresses.Timelock}[^]*Nothing is wrong`),
    ]);

    const { miniapp } = await (await fetch(`${SITE_URL}/.well-known/farcaster.json`)).json();
    expect(miniapp).toMatchObject({
      homeUrl: `${SITE_URL}/`,
      webhookUrl: expect.stringContaining(SITE_URL),
    });
    expect(readFileSync(`${root}/sw.js`, 'utf8')).not.toContain('AdminScreen');
    await page.goto(`${SITE_URL}/terms`);
    await expect(page.getByRole('main')).toContainText('run by Example & <Games>');
    await page.goto(`${SITE_URL}/ranked`);
    await page.getByRole('button', { name: 'Start ranked game' }).click();
    const board = new Board(page);
    await board.play(3);
    await board.endGame();
    await expect(page.getByText('Score checked and recorded')).toBeVisible();

    await page.close();
    await expect
      .poll(async () => (await ask('games')).items.map((game) => game.status))
      .toEqual(['submitted', 'submitted']);
    const { items: games } = await ask('games');
    const names = `names?addresses=${games.map(({ player }) => player)}`;
    const people = await ask(names);
    expect(people.items).toMatchObject([{ isProgram: false }, { isProgram: true }]);
    await server.kill('SIGTERM');
    if (first.env.DATABASE_URL) {
      const dump = info.outputPath('blokaz.dump');
      await execa('pg_dump', ['--format=custom', `--file=${dump}`, first.env.DATABASE_URL]);
      await execa('pg_restore', [
        '--no-owner',
        '--exit-on-error',
        `--dbname=${second.env.DATABASE_URL}`,
        dump,
      ]);
    } else {
      rmSync(`${second.data}/database`, { recursive: true });
      cpSync(`${first.data}/database`, `${second.data}/database`, { recursive: true });
    }
    const { address } = await launch(second, '--reindex');
    await expect.poll(async () => (await ask('games')).items).toEqual(games);
    expect(await ask(names)).toEqual(people);
    expect((await blokaz('smoke')).exitCode).toBe(0);
    expect(await getTransactionCount(anvil.client, { address })).toBe(2);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
});
