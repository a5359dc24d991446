import * as api from '@blokaz/api';
import fc from 'fast-check';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { spawnServer } from '../../../packages/sdk/test/server.ts';
import { startWorld } from '../../../packages/sdk/test/world.ts';
import { findNextGoal, goalsOn, isReached } from '../src/features/rewards/goals.ts';
import { merge } from '../src/features/rewards/merge.ts';
import { missionsOn } from '../src/features/rewards/missions.ts';
import { totalsOf } from '../src/features/rewards/totals.ts';
import { DAY, openDevice, setDay } from './device.ts';
import stored from './stored-v1.json';

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const reached = (progress, day = DAY) =>
  goalsOn(day, progress)
    .filter(isReached)
    .map(({ id }) => id);

test('merging is commutative, associative and idempotent, and lowers nothing', () => {
  const progress = fc.dictionary(fc.constantFrom(...'abcde'), fc.nat(5));
  const laws = fc.property(progress, progress, progress, (a, b, c) => {
    expect(merge(a, b)).toEqual(merge(b, a));
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
    expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    for (const [key, value] of Object.entries(a))
      expect(merge(a, b)[key]).toBeGreaterThanOrEqual(value);
  });
  fc.assert(laws, { seed: 15 });
});

test('two devices count each game once, whatever is sent, repeated, reloaded or cleared', async () => {
  const step = fc.record({
    act: fc.constantFrom('play', 'play', 'relax', 'send', 'take', 'resend', 'reload', 'clear'),
    who: fc.nat(1),
    luck: fc.integer({ min: 1, max: 999 }),
  });
  const story = fc.asyncProperty(
    fc.array(step, { minLength: 12, maxLength: 16 }),
    async (steps) => {
      setDay(DAY);
      const devices = [await openDevice(), await openDevice()];
      const games: ReturnType<(typeof devices)[0]['play']>[] = [];
      const requests = [{}];
      let profile = {};
      function send(device) {
        device.use().settleProgress();
        requests.push(device.values());
        profile = merge(profile, device.values());
      }
      for (const { act, who, luck } of steps) {
        const device = devices[who]!.use();
        if (act === 'play' || act === 'relax')
          games.push(device.play(luck, 6 + (luck % 12), { rulesVersion: act === 'play' ? 1 : 2 }));
        if (act === 'send' || act === 'clear') send(device);
        if (act === 'take') device.settleProgress(profile);
        if (act === 'resend') profile = merge(profile, requests[luck % requests.length]!);
        if (act === 'reload') devices[who] = await openDevice(device.storage);
        if (act === 'clear') devices[who] = await openDevice();
      }
      devices.forEach(send);
      const pieces = sum(games.map((game) => game.piecesPlaced));
      for (const device of devices) {
        device.use().settleProgress(profile);
        expect(device.values()).toEqual(profile);
        expect(totalsOf(device.values())).toMatchObject({
          games: games.length,
          lines: sum(games.map((game) => game.totalLines)),
        });
        expect(missionsOn(DAY, profile)[0]).toMatchObject({
          text: 'Place 120 pieces',
          value: Math.min(120, pieces),
        });
      }
    },
  );
  await fc.assert(story, { seed: 15, numRuns: 10 });
});

test('a game is credited once, to the day on which it ended, though the page closed or storage was full', async () => {
  setDay(DAY);
  const closed = await openDevice();
  closed.play(1, 30);
  const slot = closed.runSlot('test');
  for (const event of ['resume', 'end'] as const) slot.apply(slot.get()!, event);

  setDay(DAY + 3);
  const full = await openDevice(closed.storage);
  const write = vi.spyOn(Object.getPrototypeOf(full.storage), 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  full.settleProgress();
  full.settleProgress();
  write.mockRestore();
  const later = await openDevice(full.storage);
  later.settleProgress();

  for (const values of [full.use().values(), later.use().values()])
    expect([DAY, DAY + 3].map((day) => missionsOn(day, values)[0]!.value)).toEqual([30, 0]);
  expect(JSON.parse(later.storage['blokaz:ended-runs']!).all).toEqual([]);
});

test('a clock that was a year ahead leaves today’s missions and streak to be played', async () => {
  const device = await openDevice();
  for (const day of [DAY, DAY + 365, DAY + 1, DAY + 2]) {
    setDay(day);
    device.play(day, 12, { day });
    device.settleProgress();
  }
  setDay(DAY + 3);
  device.play(1, 9);
  device.settleProgress();
  expect(missionsOn(DAY + 3, device.values())[0]!.value).toBe(9);
  expect(totalsOf(device.values()).streak).toBe(3);
  expect(reached(device.values(), DAY + 100)).toContain('ember');
});

test('the first release’s statistics earn their medals, which are no later game’s news', async () => {
  const old = { ...stored.stats, games: 120, lines: 1500, best: 6100, longestCombo: 4 };
  const device = await openDevice({ 'blokaz:stats': JSON.stringify(old) });
  device.settleProgress();
  const earned = [
    ...['midnight', 'daylight', 'signs', 'candy', 'lines.0', 'lines.1', 'best.0', 'best.1'],
    ...['combo.0', 'games.0', 'games.1'],
  ];
  expect(reached(device.values())).toEqual(earned);
  device.play(1, 3);
  device.settleProgress();
  expect(device.savedProgress.get().reachedBefore).toEqual(earned);
  expect(totalsOf(device.values()).games).toBe(121);
});

test('version 1 of the progress and of its queue opens whole', async () => {
  const values = { 'games.a': 2, 'mission.5.rows.15.a': 9, 'mission.5.rows.15.b': 6 };
  const progress = { version: 1, values, device: 'a', credited: ['x'], reachedBefore: ['lines.0'] };
  const run = { rulesVersion: 2, id: 'y', deal: '0x01', moves: '000', changedAt: 1 };
  const device = await openDevice({
    'blokaz:progress': JSON.stringify({ ...progress, wallet: '0x1' }),
    'blokaz:ended-runs': JSON.stringify({ version: 1, all: [run, { ...run, id: 'x' }] }),
  });
  expect(device.savedProgress.get()).toMatchObject(progress);
  device.settleProgress();
  expect(totalsOf(device.values())).toMatchObject({ games: 3, missions: 1 });
});

test('the light and the colour-blind themes are never locked', async () => {
  const device = await openDevice();
  device.settleProgress();
  expect(reached(device.values())).toEqual(['midnight', 'daylight', 'signs']);
});

test('what another device earned is not a game’s news, and a Daily refused as false earns nothing', async () => {
  setDay(DAY);
  const device = await openDevice();
  const { dailyTries } = await import('../src/features/daily/savedTries.ts');
  device.play(DAY, 6, { day: DAY });
  device.settleProgress({ 'lines.other': 800 });
  expect(device.savedProgress.get().reachedBefore).toContain('candy');

  const streaks = ['too-late', 'too-early', 'counted'].map((outcome) => {
    dailyTries.update(() => ({ version: 1, all: [{ id: 'a', day: DAY, moves: '', outcome }] }));
    device.settleProgress();
    return totalsOf(device.values()).streak;
  });
  expect(streaks).toEqual([1, 0, 1]);
});

test('the next goal is the mission furthest along, and with none left the nearest medal or theme', () => {
  const [first, second, third] = missionsOn(DAY, {});
  const progress = { 'lines.a': 49, [`${first!.id}.a`]: 1, [`${third!.id}.a`]: third!.target - 1 };
  expect(findNextGoal(goalsOn(DAY, progress))!.id).toBe(third!.id);
  const done = [first!, second!, third!].map(({ id, target }) => [`${id}.b`, target]);
  const all = { ...progress, ...Object.fromEntries(done) };
  expect([findNextGoal(goalsOn(DAY, all))!.id, totalsOf(all).missions]).toEqual(['lines.0', 3]);
});

test('a profile’s strange entries are kept, and neither spoil the stores nor keep them changing', async () => {
  const device = await openDevice();
  const strange = { 'stars.2': 99, 'stars.999999999': 1, 'daily.x': 5, 'from-a-newer.app': 1 };
  device.settleProgress(strange);
  const onChange = vi.fn();
  for (const { store } of [device.stats, device.adventure]) store.subscribe(onChange);
  device.settleProgress();
  expect(onChange).not.toHaveBeenCalled();
  expect([device.adventure.get().stars, device.stats.get().dailies]).toEqual([[0, 3], []]);
  expect(device.values()).toEqual(strange);
});

test('progress follows its player through the server, and is not mixed with another’s', async () => {
  const [world, database] = await Promise.all([startWorld(), createDatabase()]);
  const server = await spawnServer(world, database);
  onTestFinished(async () => {
    await server.kill();
    await Promise.all([world.stop(), database.drop()]);
  });
  const blokaz = { ...world.blokaz, server };
  const [ada, bob] = [1, 2].map((number) => ({
    address: world.accounts[number]!,
    wallet: world.wallet(number),
    kind: 'browser' as const,
  }));
  const asked = { isAsked: true };

  // More Dailies than one request holds.
  const dailies = Array.from({ length: 500 }, (_, day) => ({ day, date: day, best: day }));
  const phone = await openDevice();
  phone.stats.update((all) => ({ ...all, dailies }));
  phone.adventure.update(() => ({ version: 1, stars: [3, 1], endlessBest: 70 }));
  const { score } = phone.play(1, 30);
  expect(await phone.exchangeProgress(blokaz, ada!)).toBe('signed-out');
  expect(await phone.exchangeProgress(blokaz, ada!, asked)).toBe('saved');

  const laptop = await openDevice();
  laptop.adventure.update(() => ({ version: 1, stars: [1, 2, 1], endlessBest: 50 }));
  laptop.play(2, 3);
  await laptop.exchangeProgress(blokaz, ada!, asked);
  expect(laptop.stats.get()).toMatchObject({ best: score, games: 1, dailies });
  await phone.use().exchangeProgress(blokaz, ada!, { rereads: true });
  expect(phone.adventure.get()).toEqual({ version: 1, stars: [3, 2, 1], endlessBest: 70 });
  expect(totalsOf(phone.values())).toMatchObject({ games: 2, streak: 500 });

  const { callAs } = await import('../src/chain/server/session.ts');
  const profileOf = (player) => callAs(blokaz, player, api.getProgress, {}, { mayPrompt: true });
  laptop.use();
  const { switchPersonTo } = await import('../src/chain/wallets/people.ts');
  const adas = laptop.values();
  for (const { address } of [ada!, bob!]) switchPersonTo(address);
  await laptop.exchangeProgress(blokaz, bob!, asked);
  expect(totalsOf((await profileOf(bob)).progress).games).toBe(0);
  switchPersonTo(ada!.address);
  expect(laptop.values()).toEqual(adas);

  // A guest could sign in again silently, and must not refill a profile that was deleted elsewhere.
  const wallet = world.guest();
  const guest = { address: wallet.account.address, wallet, kind: 'guest' } as const;
  expect(await phone.use().exchangeProgress(blokaz, guest, asked)).toBe('saved-to-guest');
  laptop.use();
  await callAs(blokaz, guest, api.deleteMe, {});
  expect(await phone.use().exchangeProgress(blokaz, guest, { rereads: true })).toBe('signed-out');
  laptop.use();
  await expect(profileOf(guest)).rejects.toMatchObject({ reason: 'signed-out.deleted' });
});
