import { expect, test } from 'vitest';
import { formatAgo, formatDuration, plural } from '../src/index.ts';

test.each([
  [-5, '0s'],
  [0, '0s'],
  [59.9, '59s'],
  [60, '1m'],
  [725, '12m 5s'],
  [3659, '1h'],
  [273_600, '3d 4h'],
])('%d seconds read %s', (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});

test('a time ago has one unit', () => {
  expect([59, 725, 273_600].map(formatAgo)).toEqual(['just now', '12m ago', '3d ago']);
});

test('only one is singular', () => {
  const lines = [0, 1, 1200].map((count) => plural(count, 'line'));
  expect(lines).toEqual(['0 lines', '1 line', '1,200 lines']);
});
