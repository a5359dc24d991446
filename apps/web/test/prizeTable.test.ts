import { splitPrizes } from '@blokaz/sdk';
import { expect, test } from 'vitest';
import {
  readPrizeTable,
  toPercentages,
  topTenth,
} from '../src/features/tournaments/create/prizeTable.ts';

const USDC = { symbol: 'USDC', decimals: 6 };
const POOL = 500_000_000n;

test.each([
  '250\n125\n62.5\n62.5',
  '250, 125, 62.50, 62.50',
  '250; 125; 62,5; 62,5',
  '50% 25% 12,5% 12,5%',
  '50:25:12.5:12.5%',
  '50 / 25 / 12.5 / 12.5 %',
  '$250\r\n\r\n$125\r\n2 x $62.50 each\r\n',
  '1st: 250 usdc\n2nd place 125 USDC\n3rd-4th: 62,50 USDC',
  '1st - 250\n2nd - 125\n3rd-4th – 62.50',
  '1 - 250\n2 - 125\n3-4 - 62.50',
  '1. 50%\n2) 25%\n3–4: 12.5%',
  '1\t250\n2\t125\n3\t62.5\n4\t62.5',
  '۲۵۰\n۱۲۵\n۶۲٫۵\n۶۲٫۵',
])('%j is 4:2:1:1', (typed) => {
  expect(readPrizeTable(typed, USDC, POOL)).toEqual({ value: [4, 2, 1, 1] });
});

test.each([
  ['50,30,20', [5, 3, 2]],
  ['50 30 20', [5, 3, 2]],
  ['300 200 100', [3, 2, 1]],
  ['100', [1]],
  ['3 x 5', [1, 1, 1]],
])('with no fixed pool, %j is a proportion', (typed, value) => {
  expect(readPrizeTable(typed, USDC)).toEqual({ value });
});

test.each([
  ['', 'Enter the prizes'],
  ['60,40', 'one prize or several'],
  ['1 000 500', 'one prize or several'],
  ['1,000\n500', 'ambiguous'],
  ['100\n400', 'more than the place above'],
  ['300\n100', 'make 400 USDC, and must make 500 USDC'],
  ['50%\n30%', 'make 80%, and must make 100%'],
  ['50%\n250', 'every one as a percentage'],
  ['$250\n50%', 'every one as a percentage'],
  ['1: 300\n3: 200', 'where place 2 should'],
  ['500\n0', 'pays nothing'],
  ['99999999999 x 1', 'At most 100'],
  ['a mug', 'not understood'],
])('%j is refused with its cause', (typed, reason) => {
  expect(readPrizeTable(typed, USDC, POOL).error).toContain(reason);
});

test('the top tenth is a valid table in round money, at every size', () => {
  for (let seats = 2; seats <= 1010; seats++) {
    const shares = topTenth(seats);
    expect(shares).toHaveLength(Math.min(100, Math.ceil(seats / 10)));
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    const prizes = splitPrizes(
      POOL,
      shares.map((_, place) => 1000 - place),
      shares,
    );
    const step = seats <= 200 ? 5_000_000n : 500_000n;
    expect(prizes.filter((prize) => prize === 0n || prize % step !== 0n)).toEqual([]);
  }
});

test('a table reads as it was typed', () => {
  expect(toPercentages(readPrizeTable('50/25/15/10', USDC).value!)).toBe('50%, 25%, 15% and 10%');
});
