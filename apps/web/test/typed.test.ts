import { formatUnits } from 'viem';
import { expect, test } from 'vitest';
import fc from 'fast-check';
import { readAddress, readAmount, readCount } from '../src/platform/ui/typed.ts';

const USDC = { symbol: 'USDC', decimals: 6 };
const ADDRESS = '0x70997970C51812dc3A010C7d01b50e0d17dc79C8';

test.each([
  ['1,50', 1.5],
  [' 2 ', 2],
  ['$5', 5],
  ['5 $', 5],
  ['US$ 5', 5],
  ['5 usdc', 5],
  ['.5', 0.5],
  ['5.', 5],
  ['0,001', 0.001],
  ['1.000', 1],
  ['1 000', 1000],
  ['1\u202f000,25', 1000.25],
  ['1,000.25', 1000.25],
  ['1.000,25', 1000.25],
  ['1,000,000', 1e6],
  ['１２．５', 12.5],
  ['\u200e7\n', 7],
  ['1.5000000', 1.5],
  ['۱۲٫۵', 12.5],
  ['١٬٢٥٠٫٥', 1250.5],
  ['۱٫۲۵۰', 1.25],
  ['१,००,०००.५', 100000.5],
  ['๑๒', 12],
  ['１２。５', 12.5],
])('the amount %j is %d', (typed, amount) => {
  expect(readAmount(typed, USDC)).toEqual({ value: BigInt(amount * 1e6) });
});

test.each([
  ['1,000', 'could mean 1000 or 1'],
  ['0.0000001', 'at most 6 decimal places'],
  ['-1', 'negative'],
  ['', 'Enter an amount'],
  ['١،٠٠٠', 'could mean 1000 or 1'],
  ['5²', 'in digits'],
  ['1,00,00', 'in digits'],
  ['1,000,5', 'in digits'],
  ['1e3', 'in digits'],
  ['0x10', 'in digits'],
  ['5 €', 'in digits'],
  ['1,2,3', 'in digits'],
  ['5 USDm', 'in digits'],
  ['.', 'in digits'],
  ['9'.repeat(13), 'too large'],
  ['9'.repeat(101), 'too long'],
])('the amount %j is refused: %s', (typed, reason) => {
  expect(readAmount(typed, USDC).error).toContain(reason);
});

test('any amount reads back exactly', () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 17n), fc.constantFrom(6, 18), (value, decimals) => {
      expect(readAmount(formatUnits(value, decimals), { symbol: 'T', decimals })).toEqual({
        value,
      });
    }),
    { seed: 1 },
  );
});

test('the digits of every numbering system are read', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const typed = new Intl.NumberFormat('en', { numberingSystem }).format(9876543210.5);
    // Chinese numerals are words, which Unicode does not count as digits.
    if (!/^\p{Nd}/u.test(typed)) continue;
    expect(readAmount(typed, USDC), numberingSystem).toEqual({ value: 9876543210_500000n });
  }
});

test('a count may be grouped, but is never rounded', () => {
  expect(
    [' 90 ', '3,000', '3.000', '９０'].map((typed) => readCount(typed, 3, 3000).value),
  ).toEqual([90, 3000, 3000, 90]);
  for (const typed of ['', '2', '3001', '4.5', '1e2', '۱٫۲۵۰'])
    expect(readCount(typed, 3, 3000).error).toBe('Enter a whole number from 3 to 3000.');
});

test('an address is read in any one case, and a mistyped checksum is caught', () => {
  for (const typed of [
    ` ${ADDRESS}\n`,
    ADDRESS.toLowerCase(),
    ADDRESS.toUpperCase(),
    ADDRESS.slice(2),
  ])
    expect(readAddress(typed)).toEqual({ value: ADDRESS });
  expect(readAddress(ADDRESS.replace('7099', '7098')).error).toContain('has a mistake');
  for (const typed of [ADDRESS.slice(0, -1), `0x${'0'.repeat(40)}`])
    expect(readAddress(typed).error).toContain('40 letters and digits');
});
