// MiniPay's listing rules, on every screen.
import { DeterministicRNG, encodeReplay, GameSession, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { readFileSync } from 'node:fs';
import { planTray, playWell } from '../packages/engine/test/bots.ts';
import { playOut } from '../packages/sdk/test/operator.ts';
import { expect, test } from './support/test.ts';

const BANNED = /0x[\da-f]{3}|\b(celo|gas|crypto\w*|on-?ramp|off-?ramp)\b/i;
const ROUTES = [...readFileSync('apps/web/src/app/routes.ts', 'utf8').matchAll(/^ {4}'(\/.*)':/gm)];

/** All that is shown or spoken, with every fold open, and the targets that are too small. */
function inspect() {
  for (const fold of document.querySelectorAll('details')) fold.open = true;
  const labels = [...document.querySelectorAll('*')].flatMap((element) => [
    ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
    element.matches('input:not([type=radio]), textarea') && (element as HTMLInputElement).value,
  ]);
  const targets = document.querySelectorAll(
    'button:not([role=group] *), nav a, a[aria-label], select, summary',
  );
  const small = [...targets].filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.9;
  });
  return {
    words: [document.title, document.body.innerText, ...labels.filter(Boolean)].join('\n'),
    small: small.map(({ outerHTML }) => outerHTML.slice(0, 200)),
    isTooWide: [...document.querySelectorAll('main, main > div')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  };
}

test('in MiniPay no screen shows an address or a banned word, and paying asks once for 18 or over', async ({
  world,
  site,
  device,
}) => {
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
  const me = await device(1, {
    isMiniPay: true,
    isKnownAdult: false,
    ...(!process.env.SHOTS && { viewport: { width: 360, height: 640 } }),
  });

  await me.page.goto('/t/3');
  await me.press('Join for 10.01 USDC');
  await me.press('No');
  expect(me.wallet.prompts).toEqual([]);
  await me.press('Join for 10.01 USDC');
  await me.press('I am 18 or over');
  await me.sees('You are in');
  await me.page.goto('/t/2');
  await me.press('Join for 10.01 USDC');
  await me.sees('You are in');
  await me.page.goto('/duels/new');
  await expect(me.page.getByLabel('Token')).toHaveValue(addresses.USDm);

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
  for (const path of paths) {
    await me.page.evaluate((to) => history.pushState(null, '', to), path);
    await expect(async () => {
      const read = async () =>
        (await me.page.getByRole('main').textContent())!.replace(/[\d:]+/g, '');
      const before = await read();
      await me.page.waitForTimeout(250);
      expect([before === '', before.includes('Loading…'), before]).toEqual([
        false,
        false,
        await read(),
      ]);
    }).toPass({ timeout: 25_000, intervals: [0] });
    await me.sees(/^Tournaments$/);
    const { words, ...layout } = await me.page.evaluate(inspect);
    expect
      .soft({ path, banned: BANNED.exec(words)?.[0], ...layout })
      .toEqual({ path, small: [], isTooWide: false });
  }
  expect(new Set(me.wallet.prompts)).toEqual(new Set(['eth_sendTransaction']));
});
