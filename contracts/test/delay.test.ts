import { expect, test } from 'vitest';
import { formatDelay, readDelay } from '../tools/delay.ts';

test.each([
  [undefined, '2 days'],
  [' ', '2 days'],
  ['2d', '2 days'],
  [' 48 Hours ', '2 days'],
  ['172800', '2 days'],
  ['172,800', '2 days'],
  ['172_800 s', '2 days'],
  ['1.5 days', '1 day 12 hours'],
  ['1d12h', '1 day 12 hours'],
  ['1 day, 2 hrs and 1 min', '1 day 2 hours 1 minute'],
  ['1 week', '7 days'],
  ['30 days', '30 days'],
  ['0', '0 seconds'],
])('a delay of %j is %s', (typed, meant) => {
  expect(formatDelay(readDelay(typed, 'celo-sepolia'))).toBe(meant);
});

test.each([
  ['2', 'needs a unit'],
  ['2880', 'needs a unit'],
  ['1m', 'minutes or months'],
  ['1 month', 'not a length of time'],
  ['-2d', 'not a length of time'],
  ['1,5 days', 'not a length of time'],
  ['1d 12', 'not a length of time'],
  ['two days', 'not a length of time'],
  ['31d', '30 days at most'],
  ['172800000', '30 days at most'],
  ['0', 'at least 1 day'],
  ['86399', 'at least 1 day'],
])('on mainnet, a delay of %j is refused: %s', (typed, reason) => {
  expect(() => readDelay(typed, 'celo')).toThrow(reason);
});
