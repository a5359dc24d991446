import { expect, test } from 'vitest';
import { formatDuration } from '../src/index.ts';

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
