import * as api from '@blokaz/api';
import { encodeReplay } from '@blokaz/engine';
import { startFarcaster } from '@blokaz/local-chain/farcaster';
import * as sdk from '@blokaz/sdk';
import { LANGUAGES, type Language } from '@blokaz/words';
import { speakersIn } from '@blokaz/words/node';
import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { longGame, planTray } from '../../../packages/engine/test/bots.ts';
import { DATABASES, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { startPushService } from '../../../packages/sdk/test/pushService.ts';
import { DIST, HOUR } from '../../../packages/sdk/test/world.ts';
import { channels } from '../src/db/schema/notifications.ts';
import { follows } from '../src/db/schema/people.ts';
import { clip, tidy, withName } from '../src/features/notifications/news.ts';
import { readNotifyHosts } from '../src/notifyHosts.ts';
import { joinStage, prepare, until, untilLevel, USDC } from './stage.ts';

const DAY = 24 * HOUR;
const speakerOf = speakersIn(new URL('locales/', DIST));

/** A server with both stand-ins. Its clock starts at 01:00 UTC, and moves only when the test moves it. */
async function startScene(kind: string) {
  const [ground, farcaster, push] = await Promise.all([
    prepare(kind),
    startFarcaster(),
    startPushService(),
  ]);
  const { world } = ground;
  let seconds = Math.floor(Date.now() / 1000 / DAY) * DAY + HOUR;
  vi.setSystemTime(seconds * 1000);
  onTestFinished(() => (vi.useRealTimers(), farcaster.stop(), push.stop()));
  const env = {
    ...farcaster.env,
    OPERATORS: world.accounts[0]!,
    NOTIFY_HOSTS: `${farcaster.env.NOTIFY_HOSTS}, ${push.url}`,
  };
  const stages = [await joinStage(ground, env)];
  const stage = () => stages[0]!;
  const put = (token: string, path: string, body: object) =>
    sdk.askServer(stage().blokaz, `notifications${path}`, { method: 'PUT', token, body });
  let luck = 0n;

  return {
    world,
    farcaster,
    push,
    stage,
    put,
    today: () => Math.floor(seconds / DAY),
    /** Lets this many seconds pass on the server's clock, and all that is then due go out. */
    async pass(more = 0) {
      await world.client.mine({ blocks: 1 });
      await untilLevel(world, ...stages.map(({ server }) => server.index));
      for (const step of [0, more]) {
        vi.setSystemTime((seconds += step) * 1000);
        await Promise.all(stages.map(({ server }) => until(server.notifier.flush)));
      }
    },
    addInstance: async () => stages.push(await joinStage(ground, env)),
    async restart() {
      for (const { server } of stages.splice(0)) await server.stop();
      stages.push(await joinStage(ground, env));
    },
    async inBrowser(wallet: sdk.Wallet) {
      const token = await stage().signIn(wallet);
      const { pushKey } = await sdk.askServer<{ pushKey }>(stage().blokaz, 'notifications', {
        token,
      });
      const browser = push.subscribe(pushKey);
      await put(token, '/browser', browser.subscription);
      return {
        token,
        browser,
        news: () => browser.received.splice(0).map(({ path, body }) => `${path} ${body}`),
      };
    },
    async inFarcaster(fid: number) {
      const farcasterToken = await farcaster.issueToken(fid);
      const player = world.accounts[fid]!;
      const { token } = await sdk.signIn(stage().blokaz, undefined, { player, farcasterToken });
      const added = await farcaster.notifications.change(fid, 'miniapp_added');
      expect(await stage().ask('notifications/webhook', added)).toEqual({ status: 200 });
      const account = farcaster.notifications.accountOf(fid);
      return {
        token,
        added,
        account,
        ids: () => account.received.map((one) => one.notificationId),
      };
    },
    async challenge(from: number, to: number, terms = {}) {
      const hidden = stage().hide(++luck);
      const { duelId } = await sdk.createDuel(world.blokaz, world.wallet(from), {
        token: world.addresses.USDC,
        stake: 0n,
        moveSeconds: HOUR,
        opponent: world.accounts[to],
        ...hidden,
        ...terms,
      });
      return { duelId, ...hidden };
    },
  };
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.each(DATABASES)('on %s', (kind) => {
  test('a duel is told once, while it is true and out of sight, through restarts and a new index', async () => {
    const { world, pass, put, ...scene } = await startScene(kind);
    const { blokaz } = world;
    await scene.challenge(3, 2);
    await pass();
    const one = await scene.inFarcaster(1);
    const two = await scene.inBrowser(world.wallet(2));
    if (kind === 'PostgreSQL') await scene.addInstance();

    const first = await scene.challenge(1, 2, { stake: USDC });
    await pass();
    expect(two.news()).toEqual(like(/^\/d\/2 @caster1 challenges you to a duel, for a stake\.$/));

    const { duelId } = first;
    const hidden = [first, { duelId, ...scene.stage().hide(99n) }];
    await sdk.joinDuel(blokaz, world.wallet(2), hidden[1]!);
    let cell = 0;
    async function fire() {
      const duel = (await sdk.getDuel(blokaz, duelId))!;
      await sdk.fireShot(blokaz, world.wallet(duel.lead + 1), {
        ...hidden[duel.lead]!,
        duel,
        cell: cell++,
      });
    }
    await pass(9);
    expect(one.ids()).toEqual([]);
    await pass(1);
    expect(one.account.received).toMatchObject([
      { title: 'Your turn in a duel', targetUrl: 'https://blokaz.xyz/d/2' },
    ]);

    // Two sees the shot, and answers. One's next must wait for Farcaster's 30 seconds, and by then is stale.
    await put(two.token, '/looking', { duelId, isLooking: true });
    await fire();
    await pass(12);
    await fire();
    await pass(12);
    await fire();
    await put(two.token, '/looking', { duelId, isLooking: true });
    await pass(20);
    expect([one.ids(), two.news()]).toEqual([['turn:2:0'], []]);
    expect(scene.farcaster.notifications.requests).toHaveLength(1);

    // Two has gone without moving, and the server restarts before it has told them.
    await scene.restart();
    await pass(10);
    expect(two.news()).toEqual(like(/^\/d\/2 @caster1 has fired\. You have .* to move\.$/));

    await world.wait(HOUR + 1);
    await pass();
    expect(one.account.received.at(-1)!.body).toMatch(
      /^You beat \w+ \w+ \d{4}\. Reveal your fleet within 6d 23h/,
    );

    await scene
      .stage()
      .server.db.execute(
        sql`truncate blocks, events, games, bests, tallies, tournaments, parts, duels, credits`,
      );
    await scene.restart();
    await scene.challenge(1, 2);
    await pass(60);
    expect([one.ids(), two.news()]).toEqual([['turn:2:0', 'win:2'], like(/^\/d\/3 /)]);

    await put(two.token, '', { challenge: false });
    await scene.challenge(1, 2);
    await pass();
    expect(two.news()).toEqual([]);
  });

  test('what the operator has hidden is not told', async () => {
    const { world, pass, stage, ...scene } = await startScene(kind);
    await scene.inFarcaster(1);
    const two = await scene.inBrowser(world.wallet(2));
    const startTime = (await sdk.getChainTime(world.blokaz)) + HOUR;
    const tournamentId = await world.createTournament({
      name: 'Claim at scam.example',
      entryFee: 0n,
      startTime,
      joinDeadline: startTime,
      endTime: startTime + 2 * HOUR,
    });
    await sdk.joinTournament(world.blokaz, world.wallet(2), { tournamentId });
    await pass();
    const token = await stage().signIn(world.wallet(0));
    for (const [about, target] of [
      ['tournament', tournamentId],
      ['name', world.accounts[1]],
    ]) {
      const body = { action: 'hide', kind: about, target };
      await sdk.askServer(stage().blokaz, 'operator/rulings', { token, body });
    }

    await world.wait(HOUR - 200);
    await pass();
    await scene.challenge(1, 2);
    await pass();
    expect(two.news()).toEqual(
      like(/^\/t\/1 Tournament 1 starts in /, /^\/d\/1 [A-Z]\w+ [A-Z]\w+ .*challenges you/),
    );
  });

  test('a tournament’s start, end and prize, a friend’s score, and a streak', async () => {
    const { world, pass, put, stage, ...scene } = await startScene(kind);
    const { blokaz, accounts } = world;
    const guest = world.guest();
    const [one, two, three] = await Promise.all(
      [1, 2, 3].map((n) => scene.inBrowser(world.wallet(n))),
    );
    const asGuest = await scene.inBrowser(guest);
    await world.client.setBalance({ address: guest.account.address, value: 10n ** 19n });
    const link = {
      guest: guest.account.address,
      parent: accounts[3]!,
      deadline: (await sdk.getChainTime(blokaz)) + HOUR,
    };
    await sdk.setParent(blokaz, world.wallet(3), {
      ...link,
      naming: await sdk.signParentNaming(blokaz, guest, link),
    });

    const startTime = (await sdk.getChainTime(blokaz)) + HOUR;
    const tournamentId = await world.createTournament({
      name: "<b>Cup</b>\n\u202e\0'); --",
      entryFee: 0n,
      attempts: 1,
      startTime,
      joinDeadline: startTime,
      endTime: startTime + 2 * HOUR,
    });
    await sdk.sponsorTournament(blokaz, world.wallet(4), { tournamentId, amount: 9n * USDC });
    for (const wallet of [world.wallet(1), world.wallet(2), guest])
      await sdk.joinTournament(blokaz, wallet, { tournamentId });
    await pass();
    expect(one.news()).toEqual([]);

    await world.wait(HOUR - 200);
    await pass();
    const starts = like(/^\/t\/1 “<b>Cup<\/b> '\); --” starts in [23]m/);
    // Three hears of their guest's seat, since the two are one person.
    expect([one.news(), two.news(), three.news()]).toEqual([starts, starts, starts]);

    await world.wait(300);
    await world.recordGame(1, 6, tournamentId);
    await world.client.impersonateAccount(guest.account);
    await world.recordGame(guest.account.address, 6, tournamentId);
    await world.wait(1.6 * HOUR);
    await pass();
    expect([one.news(), two.news()]).toEqual([[], like(/^\/t\/1 .* you have 1 attempt left\.$/)]);

    await world.wait(0.4 * HOUR);
    await pass();
    expect([one.news(), two.news(), three.news()]).toEqual([
      like(/^\/claims You won a prize in “<b>Cup/),
      [],
      like(/^\/claims Your guest won a prize/),
    ]);
    expect(asGuest.news()).toEqual([...starts, ...like(/^\/claims Your guest won a prize/)]);
    await sdk.finalizeTournament(blokaz, world.wallet(4), { tournamentId });
    await world.wait(HOUR);
    await pass();
    expect(one.news()).toEqual([]);

    // From the start of a week. One and Three follow Two, who passes only One, and then goes further ahead.
    await world.toNextWeek();
    const followed = accounts[2]!;
    await stage()
      .server.db.insert(follows)
      .values([1, 3].map((n) => ({ follower: accounts[n]!, followed })));
    const own = await world.recordGame(1, 3);
    const theirs = await world.recordGame(2, 21);
    await pass();
    await world.recordGame(3, 3);
    await pass();
    await world.recordGame(2, 60);
    await pass();
    expect([one.news(), three.news()]).toEqual([
      [
        expect.stringContaining(
          `has ${theirs.score.toLocaleString('en')} on this week’s board, and you have ${own.score}.`,
        ),
      ],
      [],
    ]);

    // All played yesterday. Two has not asked to be reminded, and Three has played today.
    function playDaily({ token }) {
      const day = scene.today();
      const moves = longGame(BigInt(day), 3).moveHistory;
      return sdk.askServer(stage().blokaz, 'daily', { token, body: { day, moves } });
    }
    await Promise.all([one, two, three].map(playDaily));
    for (const { token } of [one, three]) await put(token, '', { streak: true });
    await pass(DAY + 20 * HOUR - 1);
    await playDaily(three);
    await pass();
    expect(one.news()).toEqual([]);
    await pass(1);
    await pass();
    expect([one.news(), two.news(), three.news()]).toEqual([
      ['/daily Today’s deal ends in 3h. Play it to add to your streak of 1 day.'],
      [],
      [],
    ]);
  });
});

test('webhooks are verified, and one that is played again does no lasting harm', async () => {
  const { world, farcaster, stage, pass, put, ...scene } = await startScene(USUAL_DATABASE);
  const { notifications } = farcaster;
  const one = await scene.inFarcaster(1);
  const hook = async (event) =>
    (await stage().ask('notifications/webhook', await event)).error?.code;
  const count = () => stage().server.db.$count(channels);
  const off = { event: 'notifications_disabled' };

  expect(await hook(notifications.sign(1, off, 2))).toBe('bad-signature');
  expect(await hook({ ...(await notifications.sign(1, off)), payload: one.added['payload'] })).toBe(
    'bad-signature',
  );
  expect(await hook(notifications.sign(1, { event: 'dance' }))).toBe('bad-request');
  farcaster.hub.failure = 503;
  expect(await hook(notifications.sign(1, off))).toBe('farcaster-down');
  farcaster.hub.failure = undefined;
  expect(await count()).toBe(1);

  // A gasless key is as good as one on the chain, until it expires.
  const caster = farcaster.hub.casters[0]!;
  caster.keyExpiresAt = 1;
  expect(await hook(one.added)).toBe('bad-signature');
  caster.keyExpiresAt = 2 ** 32;
  expect([await hook(one.added), await count()]).toEqual([undefined, 1]);

  // The first token is dead by now, and does not push out the second.
  await hook(notifications.change(1, 'notifications_disabled'));
  expect(await count()).toBe(0);
  await hook(notifications.change(1, 'notifications_enabled'));
  await hook(one.added);
  await scene.challenge(2, 1);
  await pass();
  expect([one.ids(), await count()]).toEqual([['challenge:1'], 1]);

  await hook(notifications.sign(1, off));
  await put(one.token, '/farcaster', { ...one.account.notificationDetails, appFid: 1 });
  await scene.challenge(2, 1);
  await pass();
  expect(one.ids()).toHaveLength(1);
  await pass(30);
  expect(one.ids()).toEqual(['challenge:1', 'challenge:2']);

  const data = await sdk.askServer(stage().blokaz, 'me/data', { token: one.token });
  expect(data).toMatchObject({ notifications: { channels: [{ type: 'farcaster' }] } });
  expect(JSON.stringify(data) + stage().lines).not.toContain(
    one.account.notificationDetails!.token,
  );
  await sdk.askServer(stage().blokaz, 'me', { method: 'DELETE', token: one.token });
  expect(await count()).toBe(0);

  // A server that is not on the list gets nothing, directly or by a redirect.
  const unlisted = await startPushService();
  onTestFinished(unlisted.stop);
  const { subscription } = unlisted.subscribe('');
  const notificationDetails = { url: subscription.endpoint, token: 'token' };
  expect(await hook(notifications.sign(1, { event: 'miniapp_added', notificationDetails }))).toBe(
    'not-listed',
  );
  const two = await scene.inBrowser(world.wallet(2));
  await expect(put(two.token, '/browser', subscription)).rejects.toMatchObject({
    code: 'not-listed',
  });
  two.browser.failure = { status: 307, headers: { Location: subscription.endpoint } };
  await scene.challenge(1, 2);
  await pass(HOUR);
  expect([scene.push.countRequests(), unlisted.countRequests()]).toEqual([1, 0]);

  const keys = { ...subscription.keys, p256dh: 'B'.repeat(87) };
  await expect(put(two.token, '/browser', { ...two.browser.subscription, keys })).rejects.toThrow(
    /P-256/,
  );
  await expect(put(two.token, '', { turns: false })).rejects.toThrow(
    /"turns" must name only the kinds/,
  );
});

test('a failure is tried again with no repeat, a dead channel goes, and the limits hold', async () => {
  const { world, farcaster, stage, pass, ...scene } = await startScene(USUAL_DATABASE);
  const { notifications } = farcaster;
  const { db } = stage().server;
  const one = await scene.inFarcaster(1);
  const { browser, news } = await scene.inBrowser(world.wallet(1));

  notifications.failure = 500;
  browser.failure = { status: 429, headers: { 'Retry-After': '100' } };
  await scene.challenge(2, 1);
  await pass();
  notifications.failure = 'lost';
  browser.failure = 'lost';
  await pass(99);
  expect([one.ids(), news()]).toEqual([['challenge:1'], []]);
  await pass(1);
  notifications.failure = undefined;
  browser.failure = undefined;
  await pass(HOUR);
  expect([one.ids(), news()]).toEqual([['challenge:1'], like(/^\/d\/1 /)]);
  expect(notifications.requests).toHaveLength(3);

  // Withdrawn while the service was down.
  notifications.failure = 429;
  browser.failure = { status: 410 };
  const { duelId } = await scene.challenge(2, 1);
  await pass();
  await sdk.cancelDuel(world.blokaz, world.wallet(2), { duelId });
  notifications.failure = undefined;
  await pass(HOUR);
  expect([one.ids(), await db.$count(channels)]).toEqual([['challenge:1'], 1]);

  // With 99 sent today, a challenge waits, a turn is the last to go, and the next waits too.
  await db.update(channels).set({ sentAt: Array(99).fill(Date.now() - 23 * HOUR * 1000) });
  await scene.challenge(2, 1);
  for (const luck of [50n, 51n]) {
    const { duelId } = await scene.challenge(1, 2);
    await sdk.joinDuel(world.blokaz, world.wallet(2), { duelId, ...stage().hide(luck) });
    await pass(60);
  }
  expect(one.ids().slice(1)).toEqual(['turn:4:0']);
  await pass(HOUR);
  await pass(30);
  expect(one.ids().slice(1)).toEqual(['turn:4:0', 'turn:5:0', 'challenge:3']);

  // More tokens than fit in a request, of which only one is alive.
  const [known] = await db.select().from(channels);
  await db
    .insert(channels)
    .values(Array.from({ length: 120 }, (_, n) => ({ ...known!, id: `${n}`, token: `${n}` })));
  await scene.challenge(2, 1);
  await pass(30);
  expect(
    notifications.requests
      .slice(-2)
      .map(({ length }) => length)
      .sort(),
  ).toEqual([100, 21]);
  expect([one.ids().at(-1), await db.$count(channels)]).toEqual(['challenge:6', 1]);
});

test('the list of hosts matches whole names, schemes and ports', () => {
  const mayNotify = readNotifyHosts({
    NOTIFY_HOSTS: ' Push.example ,*.many.example\nhttp://localhost:81/',
  });
  const listed = [
    'https://PUSH.example/a',
    'https://a.b.many.example:443/',
    'http://localhost:81/a',
  ];
  const others = [
    ...[
      'http://push.example/',
      'https://push.example:8443/',
      'https://push.example.other.example/',
    ],
    ...[
      'https://toomany.example/',
      'https://a@push.example/',
      'http://localhost:82/',
      'push.example',
    ],
  ];
  expect([...listed, ...others].filter(mayNotify)).toEqual(listed);
  for (const NOTIFY_HOSTS of ['*', '*.example', 'push.example/path', 'ftp://push.example'])
    expect(() => readNotifyHosts({ NOTIFY_HOSTS })).toThrow(/^NOTIFY_HOSTS must be hosts/);
});

test('a long name is cut between characters, and one from right to left stays in its place', () => {
  expect(clip('ab👨‍👩‍👧', 6)).toBe('ab…');
  expect(tidy('😀'.repeat(40))).toBe(`${'😀'.repeat(23)}…`);
  expect(tidy(' כוס ')).toBe('\u2068כוס\u2069');
});

test('a sender is told once who beat their challenge or their shared deal, and a rematch is told of', async () => {
  const { world, pass, stage, inBrowser } = await startScene(USUAL_DATABASE);
  const { blokaz } = stage();
  const [ada, bo] = [await inBrowser(world.wallet(1)), await inBrowser(world.wallet(2))];
  const call = ({ token }, route, input = {}) =>
    sdk.callServer(blokaz, route, input, token) as Promise<api.Match>;
  const play = ({ token }, id: string, pieces: number) =>
    sdk.playMatch(blokaz, {
      token,
      id,
      chooseMoves: (game) => planTray(game.grid, game.currentPieces).slice(0, pieces),
    });

  const { id } = await call(ada, api.createChallenge);
  await play(ada, id, 1);
  await play(bo, (await call(bo, api.joinChallenge, { id })).id, 3);
  const asked = await call(ada, api.rematch, { id });
  await call(ada, api.rematch, { id });
  await pass();
  expect([ada.news(), bo.news()]).toEqual([
    like(new RegExp(`^/v/${id} .* scored [\\d,]+ to your`)),
    like(new RegExp(`^/v/${asked.id} .* challenges you`)),
  ]);

  const codeOf = (count: number) =>
    encodeReplay({ rulesVersion: 1, deal: 5n, moves: longGame(5n, count).moveHistory });
  await call(ada, api.shareDeal, { replay: codeOf(3) });
  for (const count of [9, 30])
    await call(bo, api.beatDeal, { replay: codeOf(count), toBeat: longGame(5n, 3).score });
  await pass();
  expect(ada.news()).toEqual(like(/^\/versus .* on the deal of your/));
});

test('each receiver is told in their own language, under the same id', async () => {
  const { world, pass, stage, ...scene } = await startScene(USUAL_DATABASE);
  const one = await scene.inFarcaster(1);
  const two = await scene.inBrowser(world.wallet(2));
  const three = await scene.inBrowser(world.wallet(3));
  const update = ({ token }, input) => sdk.callServer(stage().blokaz, api.updateMe, input, token);
  await update(one, { shownLanguage: 'fr', languageChoice: { chosen: 'es', at: 1 } });
  await update(two, { shownLanguage: 'ar' });
  await scene.challenge(2, 1);
  await scene.challenge(1, 2);
  await scene.challenge(1, 3);
  await pass();

  const [es, ar] = [speakerOf('es'), speakerOf('ar')];
  expect(one.account.received).toMatchObject([
    { notificationId: 'challenge:1', title: es.t('You are challenged') },
  ]);
  const body = ar.t('{name} challenges you to a duel, with no stake.', {
    name: '\u2068@caster1\u2069',
  });
  expect(two.browser.received).toMatchObject([
    { title: ar.t('You are challenged'), body, lang: 'ar', dir: 'rtl' },
  ]);
  expect(three.browser.received).toMatchObject([
    {
      title: 'You are challenged',
      body: '@caster1 challenges you to a duel, with no stake.',
      lang: 'en',
      dir: 'ltr',
    },
  ]);
});

test.each(Object.keys(LANGUAGES) as Language[])(
  'in %s, Farcaster cuts no title, and a name before its news',
  (language) => {
    const speaker = speakerOf(language);
    const titles = [
      'Your turn in a duel',
      'You are challenged',
      'A prize is waiting',
      'Your tournament starts soon',
      'Your tournament ends soon',
      'A friend has passed you',
      'Keep your Daily streak',
      'You have been beaten',
      'Your score has been beaten',
    ];
    expect(titles.map((title) => speaker.t(title)).filter(({ length }) => length > 32)).toEqual([]);
    const body = withName(speaker, 'N'.repeat(60), (name) => `${name} ${'x'.repeat(100)}.`);
    expect([body.length, body.at(-1)]).toEqual([128, '.']);
  },
);

test('a name cannot spell a control character as an escape', () => {
  const speaker = speakerOf('en');
  const body = withName(speaker, String.raw`a\\u202e\x0a`, (name) =>
    speaker.t('“{name}”', { name }),
  );
  expect(body).toBe(String.raw`“a\\u202e\x0a”`);
});
