// A visit to every screen, on a site that has something to show on each.
import { DeterministicRNG, encodeReplay, GameSession, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { readFileSync } from 'node:fs';
import { planTray, playWell } from '../../packages/engine/test/bots.ts';
import { playOut } from '../../packages/sdk/test/operator.ts';
import { expect, type Player } from './test.ts';

const ROUTES = [...readFileSync('apps/web/src/app/routes.ts', 'utf8').matchAll(/^ {4}'(\/.*)':/gm)];

/** Starts the server, and returns a path for each route. Tournament 2 is an Arena, and 3 is open to join. */
export async function prepareTour(world, site): Promise<string[]> {
  const { blokaz, accounts, addresses } = world;
  await playOut(world);
  const { gameId } = await world.recordGame(2, 6);
  const startTime = (await sdk.getChainTime(blokaz)) + 3000;
  await world.createTournament({ format: 'arena', startTime, moveLimit: 30, attempts: 1 }, 1);
  await world.createTournament({ format: 'live' });
  await sdk.createDuel(blokaz, world.wallet(2), {
    fleet: randomFleet(new DeterministicRNG(1n)),
    secret: world.nextSeed(),
    token: addresses.USDC,
    stake: 1_000_000n,
    moveSeconds: 86_400,
  });
  await site.startServer();
  const served = { ...blokaz, server: { url: site.url } };
  const match = await sdk.playMatch(served, {
    token: (await sdk.signIn(served, world.wallet(2))).token,
    chooseMoves: (game) => planTray(game.grid, game.currentPieces),
  });
  const code = encodeReplay({
    rulesVersion: 1,
    deal: 9n,
    moves: playWell(new GameSession(9n), 6).moveHistory,
  });
  const examples: Record<string, string[]> = {
    '/adventure/:level': ['/adventure/1'],
    '/review': [`/review#${code}`],
    '/replay': [`/replay#${code}`],
    '/r/:code': [`/r/${code}`],
    '/deal/:code': [`/deal/${encodeReplay({ rulesVersion: 1, deal: 9n, moves: [] })}`],
    '/g/:id': [`/g/${gameId}`],
    '/t/:id': ['/t/1', '/t/2', '/t/3'],
    '/t/:id/edit': ['/t/2/edit'],
    '/t/:id/play': ['/t/2/play', '/t/3/play'],
    '/t/:id/compare': ['/t/2/compare'],
    '/s/:id': ['/s/2'],
    '/d/:id': ['/d/1'],
    '/v/program/:view?': ['/v/program'],
    '/v/:id/:view?': [`/v/${match.id}`],
    '/p/:address': [`/p/${accounts[2]}`],
  };
  const paths = ROUTES.flatMap(([, route]) => examples[route!] ?? route!);
  expect([paths.length > 35, paths.filter((path) => path.includes(':'))]).toEqual([true, []]);
  return paths;
}

/** Goes to a screen with no reload, and waits until it has loaded and stopped changing. */
export async function goTo({ page }: Player, path: string) {
  await page.evaluate((to) => history.pushState(null, '', to), path);
  await expect(async () => {
    const read = async () => (await page.getByRole('main').textContent())!.replace(/[\d:]+/g, '');
    const before = await read();
    await page.waitForTimeout(250);
    const isLoading = await page.locator('main [data-loading]').count();
    expect([before === '', isLoading, before]).toEqual([false, 0, await read()]);
  }).toPass({ timeout: 25_000, intervals: [0] });
}
