import { fleetRoot, type Fleet } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { readRecoveryCode, writeRecoveryCode } from '../src/screens/duels/hiddenFleet.ts';

const fleet: Fleet = [
  { shape: 20, row: 0, col: 0 },
  { shape: 3, row: 4, col: 4 },
  { shape: 3, row: 8, col: 1 },
];
const hidden = { fleet, secret: `0x${'0123456789abcdef'.repeat(4)}` } as const;
const root = fleetRoot(fleet, hidden.secret);
const CODE = `fleet1-200003440381${'-0123456789abcdef'.repeat(4)}`;

test('a recovery code is read back however it was pasted', () => {
  expect(writeRecoveryCode(hidden)).toBe(CODE);
  for (const pasted of [
    CODE.toUpperCase(),
    `My code: “${CODE}”.`,
    CODE.replaceAll('-', '–\r\n '),
  ]) {
    expect(readRecoveryCode(pasted, root)).toEqual({ value: hidden });
  }
});

test('a cut or mistyped code says which', () => {
  expect(readRecoveryCode(CODE.slice(0, -1), root).error).toContain('not a whole');
  for (const mistake of [CODE.replace('20', '99'), CODE.replace('abc', 'abd')])
    expect(readRecoveryCode(mistake, root).error).toContain('has a mistake');
});
