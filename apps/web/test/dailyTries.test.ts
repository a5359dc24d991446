import { afterEach, expect, test, vi } from 'vitest';
import { longGame } from '../../../packages/engine/test/bots.ts';
import { freshStorage } from './browserStorage.ts';

afterEach(() => void vi.unstubAllGlobals());

const DAY = 20_800;

async function openDevice() {
  const storage = freshStorage();
  const { dailySlot } = await import('../src/features/daily/slot.ts');
  const { writeDeal } = await import('../src/game/runs/script.ts');
  const { dailyTries } = await import('../src/features/daily/savedTries.ts');
  const slot = dailySlot();
  return {
    storage,
    kept: () => dailyTries.get().all.map(({ day, moves }) => [day - DAY, moves.length / 3]),
    play(day: number, count: number, limit: object = { moveLimit: 90 }) {
      slot.begin({ day, deal: writeDeal(BigInt(day)), ...limit });
      for (const move of longGame(BigInt(day), count).moveHistory) slot.move(slot.get()!, move);
      slot.apply(slot.get()!, 'end');
      return slot.get()!;
    },
  };
}

test('only each day’s first sprint is kept, and no Daily of the first release', async () => {
  const { play, kept } = await openDevice();
  expect(play(DAY, 95, {}).moves).toHaveLength(95 * 3);
  play(DAY, 0);
  expect(kept()).toEqual([]);
  for (const [day, count] of [
    [DAY, 2],
    [DAY, 9],
    [DAY + 1, 4],
    [DAY, 6],
  ] as const)
    play(day, count);
  expect(kept()).toEqual([
    [0, 2],
    [1, 4],
  ]);
});

test('a try that a wrong clock dealt early does not take that day’s place', async () => {
  const { play, kept, storage } = await openDevice();
  const all = [{ id: 'a', day: DAY, moves: '000', outcome: 'too-early' }];
  storage['blokaz:daily-tries'] = JSON.stringify({ version: 1, all });
  play(DAY, 5);
  expect(kept()).toEqual([[0, 5]]);
});

test('a shared result says which try it was, and holds no moves', async () => {
  const { play } = await openDevice();
  const share = vi.fn();
  vi.stubGlobal('navigator', { share });
  vi.stubGlobal('window', {});
  vi.stubGlobal('location', { origin: 'https://blokaz.test', search: '' });
  const { shareDaily } = await import('../src/features/daily/shareDaily.ts');
  for (const count of [1, 90]) shareDaily({ ...play(DAY, count), day: DAY });
  const url = 'https://blokaz.test/daily';
  expect(share.mock.calls.flat()).toEqual([
    { url, text: expect.stringMatching(/^Blokaz Daily, Dec 13: \d points?\n🟧⬛{8}\nFirst try$/u) },
    { url, text: expect.stringMatching(/: [\d,]+ points\n[🟩🟨🟧]{9}\nNot my first try$/u) },
  ]);
});
