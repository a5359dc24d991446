import { getCurrentEpoch, getLeaderboard } from '@blokaz/sdk';
import { Board } from './support/board.ts';
import { DESKTOP, openInHost } from './support/host.ts';
import { expect, test } from './support/test.ts';

test('inside Farcaster: ready, no connect button, a ranked game, haptics, a cast and the back control', async ({
  world,
  device,
  siteUrl,
}) => {
  const me = await device(1, DESKTOP);
  const { app, board, log, press } = await openInHost(me);
  await expect(log).toContainText('ready {"disableNativeGestures":true}');

  await expect(app.getByRole('navigation', { name: 'Main' })).toHaveCSS('padding-bottom', '12px');

  await board.play(1);
  await board.endGame();
  await press('Start ranked game');
  await expect(log).toContainText('confirm');
  await expect(app.getByText('This week')).toBeVisible();
  const { score } = await board.playPast(500);
  for (const haptic of [
    'selectionChanged',
    'impactOccurred "light"',
    'notificationOccurred "success"',
  ])
    await expect(log).toContainText(haptic);
  await board.endGame();
  await press('Submit score');
  await expect(app.getByText('Score checked and recorded')).toBeVisible();
  expect(await getLeaderboard(world.blokaz, await getCurrentEpoch(world.blokaz))).toMatchObject([
    { player: world.accounts[1], score },
  ]);

  await press('Share');
  await expect(log).toContainText(
    new RegExp(
      `composeCast .*I scored ${score.toLocaleString('en')} .*lines?.*combo.*${new URL(siteUrl).port}/g/2"`,
    ),
  );
  await press('Add Blokaz to your apps');
  await expect(log).toContainText('addMiniApp');
  await press('Watch replay');
  await me.page.getByRole('button').click();
  await expect(app.getByRole('heading', { name: 'Classic' })).toBeAttached();
});

test('a tournament is joined in one batch through Farcaster’s wallet', async ({
  world,
  device,
}) => {
  const id = await world.createTournament();
  await world.mineEverySecond();
  const { app, log, press } = await openInHost(await device(1, DESKTOP), `path=/t/${id}`);
  await press('Join for 10 USDC');
  await expect(app.getByText('You are in')).toBeVisible();
  await expect(log.getByText('confirm')).toHaveText(['confirm: a batch of 2']);
  expect(await world.usdcOf(world.accounts[1]!)).toBe(990_000_000n);
});

test('a host that rejects every optional call, in a frame with no storage, still gets a game', async ({
  device,
}) => {
  const me = await device(1, DESKTOP);
  await me.page.addInitScript(
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied', 'SecurityError'); } })`,
  );
  const { app, board, log, press } = await openInHost(me, 'grumpy&cross-site&path=/ranked');
  await expect(log).toContainText('ready');
  await press('Start ranked game');
  await expect(app.getByText('This browser cannot save')).toBeVisible();
  await board.play(3);
  await board.endGame();
  await press('Submit score');
  await expect(app.getByText('Score checked and recorded')).toBeVisible();
});

test('in a frame whose host never answers, the game plays and the injected wallet is offered', async ({
  device,
  siteUrl,
}) => {
  const me = await device();
  await me.page.route('**/silent', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<iframe src="${siteUrl}" width="400" height="660"></iframe>`,
    }),
  );
  await me.page.goto('/silent');
  const app = me.page.frameLocator('iframe');
  const board = new Board(me.page, app);
  await board.play(2);
  await board.endGame();
  await app.getByRole('button', { name: 'Start ranked game' }).click();
  await app.getByRole('button', { name: 'Connect wallet' }).click();
  await app.getByRole('button', { name: 'Test Wallet' }).click();
  await expect(app.getByText('This week')).toBeVisible();
});

test('MiniPay connects on load, signs no message, and with no server buys the fuel for its Live turns', async ({
  world,
  device,
}) => {
  const id = await world.createTournament({ format: 'live', moveLimit: 3 });
  const me = await device(1, { isMiniPay: true });
  await me.page.goto(`/t/${id}`);
  await me.press('Join for 10.01 USDC');
  await me.press('Play now');
  await me.press(/^Start attempt 1/);
  await me.board.play(3);
  await me.sees('Score checked and recorded');
  expect(me.wallet.prompts).toEqual(Array(2).fill('eth_sendTransaction'));
});
