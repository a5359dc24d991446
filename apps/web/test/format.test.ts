import { expect, test } from 'vitest';
import { formatAgo } from '../src/platform/formatAgo.ts';
import { formatMoney } from '../src/platform/money.ts';

test('a time ago has one unit', () => {
  expect([59, 725, 273_600].map(formatAgo)).toEqual(['just now', '12m ago', '3d ago']);
});

test.each([
  ['1250', '1,250.00'],
  ['1.125', '1.1250'],
  ['0.125', '0.125'],
  ['2.5', '2.50'],
  ['10', '10'],
])('%s is written %s, which no reader takes for another amount', (decimal, text) => {
  expect(formatMoney(decimal, 'USDC')).toBe(`${text} USDC`);
});
