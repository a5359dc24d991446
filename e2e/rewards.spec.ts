import { AxeBuilder } from '@axe-core/playwright';
import { THEMES } from '../apps/web/src/features/rewards/themes.ts';
import { longGame } from '../packages/engine/test/bots.ts';
import { resume } from './support/practice.ts';
import { expect, test, type Player } from './support/test.ts';

const NOT_ON_PROFILE = 'Progress is being kept on this device only';
const ON_PROFILE = 'Your progress is saved to your profile';

async function store({ page }: Player, name: string, value: object) {
  await page.goto('/robots.txt');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`blokaz:${name}`, JSON.stringify(value)],
  );
}

async function finishGame(player: Player, moveCount: number, hasWallet = false) {
  const game = longGame(7n, moveCount);
  await resume(player, 7n, game.moveHistory, hasWallet);
  await player.board.endGame();
  await player.sees('Game over');
  return game;
}

const meter = ({ page }: Player, name: string) =>
  page.getByRole('progressbar', { name, exact: true });

test('a first game earns themes and missions, and the next visit leads to what is new', async ({
  device,
}) => {
  const me = await device();
  // A day whose missions a long game is sure to finish.
  await me.page.clock.setFixedTime(20_801.5 * 86_400_000);
  await me.page.goto('/settings');
  await expect(me.page.getByRole('radio', { name: 'Lagoon' })).toBeDisabled();
  await me.page.goto('/');
  await me.sees('Drag a piece');
  const strip = me.page.getByRole('navigation', { name: 'New today' });
  await expect(strip).toHaveCount(0);

  await finishGame(me, 180);
  await me.sees('Unlocked: Lagoon theme');
  await me.page.getByRole('link', { name: /Next goal/ }).click();
  await me.sees('All three done!');
  await me.sees(NOT_ON_PROFILE);
  await me.page.getByRole('radio', { name: 'Midnight' }).press('ArrowRight');
  await expect(me.page.getByRole('radio', { name: 'Daylight' })).toBeChecked();
  await me.press('Save to my profile');
  await me.sees('This site has no server');

  await me.page.clock.setFixedTime(20_802.5 * 86_400_000);
  await me.page.goto('/');
  await expect(me.page).toHaveURL('/today');
  await me.press('Classic Beat your best');
  await expect(me.page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(strip.getByRole('link', { name: 'New Daily' })).toHaveAttribute('href', '/daily');
  await me.press('Missions: 0 of 3 done');
  await expect(meter(me, 'Regular')).toHaveAttribute('aria-valuenow', '1');
});

test('every theme can be read, on a small phone', async ({ device }) => {
  const me = await device(1, { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
  await store(me, 'adventure', { version: 1, stars: [3, 2, 1], endlessBest: 0 });
  await finishGame(me, 60);
  for (const path of ['/', '/today']) {
    await me.page.goto(path);
    await me.sees(path === '/' ? 'Next goal' : NOT_ON_PROFILE);
    for (const { id } of THEMES) {
      await me.page.locator('html').evaluate((html, theme) => (html.dataset.theme = theme), id);
      const axe = new AxeBuilder({ page: me.page });
      const { violations } = await (
        id === 'midnight' ? axe : axe.withRules('color-contrast')
      ).analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);
      expect.soft(found, `${id} at ${path}`).toEqual([]);
    }
  }
  await expect(me.page.locator('main > div')).toHaveJSProperty('scrollWidth', 320);
});

test('two devices’ progress merges through a wallet’s profile, with one signature each', async ({
  site,
  visit,
}) => {
  await site.startServer();
  const phone = await visit(1, '/settings');
  const laptop = await visit(1, '/settings');
  await store(phone, 'adventure', { version: 1, stars: [3, 1], endlessBest: 0 });
  await store(laptop, 'adventure', { version: 1, stars: [1, 2, 1], endlessBest: 0 });
  const { totalLines } = await finishGame(phone, 30, true);
  await finishGame(laptop, 30, true);
  for (const player of [phone, laptop]) {
    await player.page.goto('/today');
    await player.sees(NOT_ON_PROFILE);
    expect(player.wallet.prompts).toEqual([]);
    await player.press('Save to my profile');
    await player.sees(ON_PROFILE);
  }

  await site.stopServer();
  await phone.page.reload();
  await phone.sees('Blokaz keeps trying');
  await site.startServer();
  await phone.page.reload();
  for (const player of [phone, laptop]) {
    await player.sees('Play level 4');
    await expect(meter(player, 'Stargazer')).toHaveAttribute('aria-valuenow', '6');
    await expect(meter(player, 'Sweeper')).toHaveAttribute('aria-valuenow', `${2 * totalLines}`);
    expect(player.wallet.prompts).toEqual(['eth_signTypedData_v4']);
  }
});
