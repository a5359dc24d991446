import { fleetRoot, type Fleet } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { readGuestCode, writeGuestCode } from '../src/chain/wallets/guestCode.ts';
import { readRecoveryCode, writeRecoveryCode } from '../src/features/duels/hiddenFleet.ts';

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

const guest = {
  privateKey: `0x${'0'.repeat(63)}1`,
  address: '0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf',
} as const;
const GUEST_CODE = `guest1${'-00000000'.repeat(7)}-00000001-7e5f45`;

test('a guest’s code is read back however it was pasted', async () => {
  expect(writeGuestCode(guest)).toBe(GUEST_CODE);
  for (const pasted of [
    `\ufeff ${GUEST_CODE.toUpperCase()}\r\n`,
    `Blokaz code: “${GUEST_CODE}” add me`,
    GUEST_CODE.replaceAll('-', '\u00a0–\u200b'),
  ]) {
    expect(await readGuestCode(pasted)).toEqual({ value: guest });
  }
});

test.each([
  [GUEST_CODE.slice(0, -1), 'not a whole'],
  [GUEST_CODE.replace('001-', '002-'), 'has a mistake'],
  [GUEST_CODE.replace('001-', '000-'), 'has a mistake'],
])('%s is refused as a guest’s code: %s', async (pasted, why) => {
  expect((await readGuestCode(pasted)).error).toContain(why);
});
