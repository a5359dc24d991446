import { afterEach, expect, test, vi } from 'vitest';
import { dayAt, streakAt } from '../src/game/runs/dailyStreak.ts';
import { freshStorage } from './browserStorage.ts';
import stored from './stored-v1.json';

afterEach(() => void vi.useRealTimers().unstubAllEnvs().unstubAllGlobals());

/** A device in a time zone. Times are on its own clock, in 2027. */
async function deviceIn(zone, saved?) {
  vi.stubEnv('TZ', zone);
  const storage = freshStorage();
  if (saved) storage['blokaz:stats'] = JSON.stringify(saved);
  const { countGame, dailyBest, stats } = await import('../src/game/runs/stats.ts');
  const seconds = (time) => Date.parse(time.length > 11 ? time : `2027-${time}`) / 1000;
  return {
    finish(time, score = 10, dealtAt = time) {
      vi.setSystemTime(seconds(time) * 1000);
      countGame({ id: time, score, lines: 0, longestCombo: 0, day: dayAt(seconds(dealtAt)).day });
    },
    streak: (time) => streakAt(stats.get().dailies, seconds(time)),
    best: (time) => dailyBest(stats.get(), dayAt(seconds(time)).day),
  };
}

test.each([
  ['two dates that skip a deal', 'America/Los_Angeles', ['01-03T12:00', '01-04T18:00'], 2],
  ['two deals that skip a date', 'America/Los_Angeles', ['01-03T18:00', '01-05T12:00'], 2],
  ['one deal on two dates', 'America/Los_Angeles', ['01-03T18:00', '01-04T09:00'], 2],
  ['a morning and the next evening', 'Pacific/Auckland', ['01-03T09:00', '01-04T20:00'], 2],
  ['the night the clocks change', 'Europe/Berlin', ['03-27T00:30', '03-28T23:30'], 2],
  ['twice on one day', 'UTC', ['01-03T09:00', '01-03T20:00'], 1],
  ['a day missed', 'America/Los_Angeles', ['01-03T12:00', '01-05T12:00'], 1],
])('the streak after %s', async (_name, zone, times, streak) => {
  const me = await deviceIn(zone);
  for (const time of times) me.finish(time);
  expect(me.streak(times.at(-1))).toBe(streak);
});

test('playing on both sides of the turn gains one day at most, and a lapse ends the streak', async () => {
  const me = await deviceIn('America/Los_Angeles');
  for (const day of [3, 4, 5, 6]) for (const hour of [10, 20]) me.finish(`01-0${day}T${hour}:00`);
  expect(['01-06T21:00', '01-07T23:00', '01-08T17:00'].map(me.streak)).toEqual([5, 5, 0]);
});

test.each(['02-04T12:00', '2026-12-04T12:00'])(
  'a Daily finished with the clock at %s spoils nothing',
  async (wrong) => {
    const me = await deviceIn('UTC');
    me.finish('01-03T12:00');
    me.finish(wrong, 999);
    me.finish('01-04T12:00', 20);
    expect([me.streak('01-04T13:00'), me.best('01-04T13:00')]).toEqual([2, 20]);
  },
);

test('a game that is counted late belongs to its own day', async () => {
  const me = await deviceIn('UTC');
  me.finish('01-07T12:00', 30, '01-03T12:00');
  expect([me.streak('01-07T12:00'), me.best('01-07T12:00')]).toEqual([0, 0]);
  expect(me.best('01-03T12:00')).toBe(30);
});

test('a streak that version 1 saved goes on', async () => {
  const me = await deviceIn('UTC', stored.stats);
  expect([me.streak('2026-12-25T12:00'), me.best('2026-12-25T12:00')]).toEqual([2, 900]);
  me.finish('2026-12-26T12:00');
  expect(me.streak('2026-12-26T12:00')).toBe(3);
});
