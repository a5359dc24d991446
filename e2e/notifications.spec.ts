import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { startPushService } from '../packages/sdk/test/pushService.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { CHROMIUM_ARGS, findChromium } from '../scripts/chromium.ts';
import { DESKTOP, openInHost } from './support/host.ts';
import { expect, test } from './support/test.ts';

// The headless shell, which the other tests use, denies notifications.
test.use({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS } });

const challenge = (world: World, from: number, to: number) =>
  sdk.createDuel(world.blokaz, world.wallet(from), {
    token: world.addresses.USDC,
    stake: 0n,
    moveSeconds: HOUR,
    opponent: world.accounts[to],
    fleet: randomFleet(new DeterministicRNG(1n)),
    secret: world.nextSeed(),
  });

test('in Farcaster, a Daily offers notifications, and one that comes opens its screen', async ({
  world,
  site,
  device,
}) => {
  await site.startServer();
  const me = await device(1, DESKTOP);
  const { app, board, log, press } = await openInHost(me, 'path=/daily');
  await board.play(2);
  await board.endGame();
  await expect(app.getByText('Remind me to keep my streak')).toBeVisible();
  await expect(log).not.toContainText('addMiniApp');
  await me.sees('Mini App host');
  await press('Remind me to keep my streak');
  await me.sees('miniapp_added: the webhook answered 200');
  await expect(app.getByText('Notifications are on')).toBeVisible();

  await challenge(world, 2, 1);
  await me.sees(/\w+ \w+ \d{4} challenges you to a duel/);
  await me.press('You are challenged');
  await expect(app.getByRole('heading', { name: 'Duel 1' })).toBeVisible();

  await openInHost(me, 'path=/settings');
  await expect(app.getByRole('switch', { name: 'streak' })).toBeChecked();
  await me.page.getByRole('checkbox', { name: 'Notifications' }).click();
  await me.sees('notifications_disabled: the webhook answered 200');
  await me.page.reload();
  await expect(app.getByText('They are off in your Farcaster app')).toBeVisible();
});

test('a browser is asked only by a press, never after a no, and shows what is pushed', async ({
  world,
  site,
  device,
}) => {
  const push = await startPushService();
  await site.startServer({ NOTIFY_HOSTS: push.url });
  const me = await device(1, { serviceWorkers: 'allow', permissions: ['notifications'] });
  const context = me.page.context();

  // Chromium would subscribe with Google, so it is given the stand-in's subscription.
  let browser: ReturnType<typeof push.subscribe> | undefined;
  await context.exposeFunction('reachPushService', (pushKey?: string | null) => {
    if (pushKey !== undefined) browser = pushKey ? push.subscribe(pushKey) : undefined;
    return browser?.subscription;
  });
  await context.addInitScript(`{
    const find = async (key) => {
      const found = await reachPushService(key);
      return found ? { ...found, toJSON: () => found, unsubscribe: () => reachPushService(null) } : null;
    };
    PushManager.prototype.subscribe = (options) => find(options.applicationServerKey);
    PushManager.prototype.getSubscription = () => find();
  }`);

  const startTime = (await sdk.getChainTime(world.blokaz)) + HOUR;
  const tournamentId = await world.createTournament({ entryFee: 0n, startTime });
  await sdk.joinTournament(world.blokaz, world.wallet(1), { tournamentId });
  await challenge(world, 1, 2);
  await me.page.goto('/settings');
  await me.connect();
  await me.page.goto('/d/1');
  await me.sees('Want to be told when it is time to move?');
  await me.page.goto('/t/1');
  await me.sees('Want to be told when this tournament is about to start?');
  expect([browser, me.wallet.prompts]).toEqual([undefined, []]);
  await me.decline('Notify me');
  await me.press('No thanks');
  await Promise.all([me.page.waitForResponse(/NotificationOffer/), me.page.goto('/d/1')]);
  await me.sees('Skip the wallet prompts');
  await expect(me.page.getByText('Notify me')).toHaveCount(0);

  await me.page.goto('/settings');
  await me.press('Turn on notifications');
  await me.sees('They are on in this browser');
  await me.page.getByRole('switch', { name: 'A friend passes or beats me' }).click();
  await expect(
    me.page.getByRole('switch', { name: 'A friend passes or beats me' }),
  ).not.toBeChecked();
  await challenge(world, 2, 1);
  await expect.poll(() => browser!.received).toHaveLength(1);

  const cdp = await context.newCDPSession(me.page);
  const registered = new Promise<string>((resolve) =>
    cdp.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await cdp.send('ServiceWorker.enable');
  const registrationId = await registered;
  const worker = context.serviceWorkers()[0]!;
  // Chromium can lose a notification if the list is read while it is still being shown.
  await worker.evaluate(`{
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...notice) => show(...notice).then(() => (self.isShown = true));
  }`);
  await cdp.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId,
    data: JSON.stringify(browser!.received[0]),
  });
  await expect.poll(() => worker.evaluate('self.isShown')).toBe(true);
  const titles = `registration.getNotifications().then((all) => all.map(({ title }) => title))`;
  await expect.poll(() => worker.evaluate(titles)).toEqual(['You are challenged']);
  // No test can click outside the page, and only a real click may open a tab.
  const opened = await worker.evaluate(`new Promise(async (resolve) => {
    clients.openWindow = resolve;
    const [notification] = await registration.getNotifications();
    dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
  })`);
  expect(opened).toBe(`${site.url}/d/2`);

  await me.page.reload();
  await expect(
    me.page.getByRole('switch', { name: 'A friend passes or beats me' }),
  ).not.toBeChecked();
  const looking = me.page.waitForResponse('**/notifications/looking');
  await me.page.goto('/d/1');
  expect((await looking).status()).toBe(200);
  await me.page.goto('/settings');
  await me.press('Turn off in this browser');
  await me.sees('Turn on notifications');
  expect(browser).toBeUndefined();
  push.stop();
});
