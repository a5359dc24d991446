import { AxeBuilder } from '@axe-core/playwright';
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { expect, test } from './support/test.ts';

test('no screen has an accessibility violation, or is wider than a small phone', async ({
  world,
  device,
}) => {
  const tournamentId = await world.createTournament({ name: 'W'.repeat(48) }, 1);
  await sdk.joinTournament(world.blokaz, world.wallet(2), { tournamentId });
  await world.recordGame(2, 6, tournamentId);
  await world.recordGame(1, 9);
  await sdk.createDuel(world.blokaz, world.wallet(2), {
    fleet: randomFleet(new DeterministicRNG(1n)),
    secret: world.nextSeed(),
    token: world.addresses.USDC,
    stake: 5n,
    moveSeconds: 86_400,
  });
  const me = await device(1, { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  async function check(text: string | RegExp) {
    await me.sees(text);
    await expect(me.page.getByText('Loading…')).toHaveCount(0);
    await expect(me.page.locator('.animate-spin')).toHaveCount(0);
    await me.page
      .locator('details')
      .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
    const { violations } = await new AxeBuilder({ page: me.page }).analyze();
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`),
        String(text),
      )
      .toEqual([]);
    expect
      .soft(
        await me.page
          .locator('main > *')
          .first()
          .evaluate((screen) => screen.scrollWidth),
        String(text),
      )
      .toBe(360);
  }

  await me.page.goto('/');
  await check('Drag a piece');
  await me.press('How to play');
  await check('Pieces never turn');
  await me.press('Close');
  await me.board.play();
  await check('Play again');
  await me.page.goto('/ranked');
  await check('Connect wallet');
  await me.connect();
  await check('Start ranked game');
  for (const [path, text] of Object.entries({
    '/daily': 'One deal for everyone',
    '/leaderboard': 'Your best',
    '/g/1': 'Checked',
    '/r/AQ': 'cut short',
    '/tournaments': '1/8 seats',
    '/tournaments/new': 'What each place wins',
    '/t/1': 'You organise this',
    '/t/1/play': 'Join this tournament',
    '/claims': 'Nothing to claim',
    '/versus': 'This site has no server',
    '/v/program': 'Turn 1 of 15',
    '/duels': 'Open to join',
    '/duels/computer': 'Hide your fleet',
    '/duels/new': 'Time for each move',
    '/profile': 'History',
    [`/p/${world.accounts[2]}`]: 'Show address',
    '/settings': 'You have no play keys',
    '/nowhere': 'Nothing is at this address',
    '/d/1': 'challenges you',
  })) {
    await me.page.goto(path);
    await check(text);
  }
  await me.press(/and join$/);
  await check('Their turn');
});
