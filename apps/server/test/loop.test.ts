import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createLog } from '../src/log.ts';
import { startLoop } from '../src/loop.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(work, restAfter?) {
  const lines: string[] = [];
  const log = createLog('warn', { write: (line) => void lines.push(line) });
  return { lines, loop: startLoop({ name: 'The test', log, work, restAfter }) };
}

test('all who ask during a run share the next one', async () => {
  let runs = 0;
  const { loop } = start(() => new Promise((resolve) => setTimeout(resolve, 10, ++runs)));
  const first = loop.runNow();
  await vi.advanceTimersByTimeAsync(5);
  const later = [loop.runNow(), loop.runNow()];
  await vi.advanceTimersByTimeAsync(100);
  expect(await Promise.all([first, ...later])).toEqual([1, 2, 2]);
});

test('the earliest of the times asked for counts', async () => {
  const work = vi.fn(async () => undefined);
  const { loop } = start(work);
  for (const ms of [50, 20, 80]) loop.runWithin(ms);
  await vi.advanceTimersByTimeAsync(19);
  expect(work).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(work).toHaveBeenCalledOnce();
});

test('it outlasts failures without flooding the log, and runs no more once stopped', async () => {
  const work = vi.fn(() => Promise.reject(new Error('No')));
  const { loop, lines } = start(work, () => 10);
  await vi.advanceTimersByTimeAsync(995);
  await loop.stop();
  await vi.advanceTimersByTimeAsync(1000);
  expect(work).toHaveBeenCalledTimes(100);
  expect(lines).toHaveLength(2);
});
