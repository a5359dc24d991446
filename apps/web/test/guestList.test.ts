import { expect, test } from 'vitest';
import { readGuestList } from '../src/features/tournaments/organise/guestList.ts';

const ADDRESS = '0x70997970C51812dc3A010C7d01b50e0d17dc79C8';
const GUESTS = ['ada', 'bo.eth', ADDRESS];
const texts = (text: string) => readGuestList(text).guests.map((guest) => guest.text);

test.each([
  `ada\nbo.eth\n${ADDRESS}`,
  `\ufeff @Ada \r\n\r\n@BO.ETH\r\n${ADDRESS.toLowerCase()}\r\nada\r\n`,
  `ada\rbo.eth\r${ADDRESS.toUpperCase()}`,
  `ada, bo.eth, ${ADDRESS}`,
  `ada;bo.eth;${ADDRESS};`,
  `@ada @bo.eth ${ADDRESS}`,
  `ada,\nbo.eth,\n${ADDRESS},`,
  `Guests\n'@ada\nhttps://farcaster.xyz/bo.eth\n${ADDRESS}`,
  `Our cup, 2027\n\nUser name\nada\nbo.eth\n${ADDRESS}`,
  `sep=;\nGuest list;;\n;;\nName;Farcaster username;Wallet address\n"Lovelace; Ada";ada;\nBo;@bo.eth;\nCy;cy;${ADDRESS}\n;;`,
  `Joined\tHANDLE\n2027-01-01\tada\n2027-01-02\tbo.eth\n2027-01-03\t${ADDRESS}`,
  `1|ada|a@example.com\n2|bo.eth|b@example.com\n3|${ADDRESS}|c@example.com`,
  `Ada L,@ada\nBo B,@bo.eth\nCy,${ADDRESS}`,
])('%j is the same three guests', (text) => {
  expect(texts(text)).toEqual(GUESTS);
  expect(readGuestList(text).unread).toEqual([]);
});

test('a guest whose name is a heading does not hide those above', () => {
  expect(texts('ada\nplayer\nbo')).toEqual(['ada', 'player', 'bo']);
  expect(texts('Ada\nPlayer\nBo')).toEqual(['ada', 'player', 'bo']);
  expect(texts('@player\n@bo')).toEqual(['player', 'bo']);
});

test('lines that are not understood are named, and the rest are kept', () => {
  const lines = [
    'ada',
    '"two\nlines!"',
    '',
    ADDRESS.slice(0, -1),
    ADDRESS.replace('C', 'c'),
    '6.43E+47',
    'cy,dee',
    '=1+1',
    '@ADA',
  ];
  const { guests, unread, repeats } = readGuestList(lines.join('\n'));
  expect([guests.length, repeats]).toEqual([1, 1]);
  expect(unread.map(({ line, why }) => `${line} ${why}`)).toEqual(
    [
      '2 .*neither',
      '5 .*40 letters',
      '6 .*mistake',
      '7 .*spreadsheet',
      '8 .*which cell',
      '9 .*neither',
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  ['a\0d\0a\0', 'CSV UTF-8'],
  ['a'.repeat(1_000_001), '1 MB'],
  [Array.from({ length: 5001 }, (_, index) => `guest${index}`).join('\n'), '5,001 guests'],
])('a list that cannot be used is refused whole (%#)', (text, reason) => {
  expect(readGuestList(text).error).toContain(reason);
});
