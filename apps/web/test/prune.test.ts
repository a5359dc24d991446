import { afterEach, expect, test, vi } from 'vitest';
import { freshStorage } from './browserStorage.ts';

const TOURNAMENT = 'blokaz:run:42220:0xab:0xcd:tournament';
const run = (status, change = {}) =>
  JSON.stringify({ version: 1, rulesVersion: 1, id: 'a', status, moves: '000', ...change });
const PERISHABLE = {
  'blokaz:run:deal:1:1': run('finished'),
  'blokaz:run:deal:2:1': run('playing', { moves: '' }),
  [`${TOURNAMENT}:1`]: run('finished'),
  [`${TOURNAMENT}:1:next`]: run('starting'),
};
const LASTING = {
  'blokaz:run:deal:3:1': run('playing'),
  'blokaz:run:practice': run('finished'),
  'blokaz:run:42220:0xab:0xcd:ranked': run('finished'),
  [`${TOURNAMENT}:2`]: run('finished', { version: 2 }),
  [`${TOURNAMENT}:3`]: run('finished', { rulesVersion: 3 }),
  [`${TOURNAMENT}:4:unreadable`]: run('finished'),
  [`${TOURNAMENT}:5`]: '{',
};
const ALL = { ...PERISHABLE, ...LASTING };

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

async function device() {
  const storage = Object.assign(freshStorage(), ALL);
  const { pruneRuns } = await import('../src/game/runs/prune.ts');
  const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day));
  /** Opens the app on a day, by the site's clock and by its own, and returns the runs that are left. */
  async function visit(day, ownDay = day) {
    vi.setSystemTime(dateOf(ownDay));
    const headers = day === undefined ? undefined : { date: dateOf(day).toUTCString() };
    vi.stubGlobal('fetch', async () => new Response(null, { headers }));
    await pruneRuns();
    return Object.fromEntries(Object.entries(storage).filter(([key]) => key.includes(':run:')));
  }
  return { storage, visit };
}

test('only runs that can no longer be played go, and only after the longest tournament', async () => {
  const { storage, visit } = await device();
  expect(await visit(0)).toEqual(ALL);
  expect(await visit(31)).toEqual(ALL);
  expect(await visit(33)).toEqual(LASTING);
  expect(JSON.parse(storage['blokaz:run-sightings']!).byKey).toEqual({});
});

test('a run that changes is kept for as long again', async () => {
  const { storage, visit } = await device();
  await visit(0);
  storage[`${TOURNAMENT}:1`] = run('finished', { id: 'b' });
  expect(await visit(40)).toHaveProperty([`${TOURNAMENT}:1`]);
  expect(await visit(80)).toEqual(LASTING);
});

test('no one wrong clock drops a run, or keeps it for ever', async () => {
  const { visit } = await device();
  await visit(0, -900);
  expect(await visit(1, 900)).toEqual(ALL);
  expect(await visit(undefined, 900)).toEqual(ALL);

  const ahead = await device();
  await ahead.visit(0, 900);
  await ahead.visit(1);
  expect(await ahead.visit(900, 2)).toEqual(ALL);
  expect(await ahead.visit(40)).toEqual(LASTING);
});
