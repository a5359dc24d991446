import { expect, test } from 'vitest';
import { readGuestList } from '../src/features/tournaments/guestList/guestList.ts';

const ADDRESS = '0x70997970C51812dc3A010C7d01b50e0d17dc79C8';
const OTHER = '0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC';
const texts = (text: string, choices = {}) =>
  readGuestList({ text, ...choices }).guests.map((guest) => guest.text);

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
  expect(texts(text, { names: 'farcaster' })).toEqual(['@ada', '@bo.eth', ADDRESS]);
  expect(readGuestList({ text, names: 'farcaster' }).unread).toEqual([]);
});

const SHEET = [
  [
    'Timestamp',
    'Username',
    'What is your name?',
    'Your X handle',
    'Where should we send a prize?',
    'Anything else?',
  ],
  [
    '2027/01/02 9:01:12 AM',
    'john@example.com',
    'John',
    '@john',
    ADDRESS,
    'Bringing a friend, maybe\ntwo; or three',
  ],
  [
    '2027/01/02 9:05:40 AM',
    'jose@example.com',
    'Jos\ufffd Prado',
    '@jose',
    `celo:${OTHER.toLowerCase()} `,
    '',
  ],
];
const save = (rows: string[][], mark: string, quotesAll = false) =>
  rows
    .map((row) =>
      row
        .map((cell) =>
          quotesAll || cell.includes(mark) || cell.includes('\n') ? `"${cell}"` : cell,
        )
        .join(mark),
    )
    .join('\r\n');

test.each([
  ...[',', ';', '\t'].flatMap((mark) => [
    save(SHEET, mark),
    `\ufeff${save(SHEET, mark, true)}\r\n`,
  ]),
  save([['Sign-ups for our guests', '', '', '', '', ''], [], ...SHEET], ','),
  save(SHEET.slice(1), ','),
  save(
    SHEET.map((row) => row.toReversed()),
    ',',
  ),
  `Name,Celo wallet\nJohn,${ADDRESS}\nJose,${OTHER}`,
  `Nombre;Billetera\nJohn;${ADDRESS}\nJose;${OTHER}`,
  `John - ${ADDRESS}\nJose: ${OTHER}`,
  `Which wallet do you use on Celo?\n${ADDRESS}\n${OTHER}`,
  `Name,Referred by,Wallet\nJohn,${OTHER},${ADDRESS}\nJose,${ADDRESS},${OTHER}`,
])('the sign-up sheet %j invites its two wallets', (text) => {
  expect(texts(text)).toEqual([ADDRESS, OTHER]);
  expect(readGuestList({ text })).toMatchObject({ unread: [] });
});

test('the table says who came from where, and a blank wallet or a total invites nobody', () => {
  const text = `Name,Celo wallet\nJohn,${ADDRESS}\nMary,\nKofi,none yet\nTotal,3`;
  const { guests, unread } = readGuestList({ text });
  expect(guests).toEqual([{ line: 2, text: ADDRESS, from: 'Celo wallet', called: 'John' }]);
  expect(unread.map(({ line }) => line)).toEqual([3, 4, 5]);
  expect(texts('username\nada\nTotal')).toEqual(['@ada']);
});

test.each(['John\nMary', 'Name,Age\nJohn,30\nMary,41', 'John, Mary'])(
  'the first names in %j wait for a choice',
  (text) => {
    expect(readGuestList({ text })).toMatchObject({
      guests: [],
      bareName: 'John',
      error: expect.stringContaining('Choose'),
    });
    expect(texts(text, { names: 'blokaz' })).toEqual(['john', 'mary']);
    expect(texts(text, { names: 'farcaster' })).toEqual(['@john', '@mary']);
  },
);

test('the organiser can overrule the column, and names keep their spelling', () => {
  const text = `Blokaz name,Wallet\nUna O'Hara,${ADDRESS}\nน้ำฝน,\nامیر\u200cعلی,${OTHER}`;
  expect(texts(text, { column: 0 })).toEqual(["una o'hara", 'น้ำฝน', 'امیر\u200cعلی']);
});

test('a guest whose name is a heading does not hide those above', () => {
  expect(texts('ada\nplayer\nbo', { names: 'blokaz' })).toEqual(['ada', 'player', 'bo']);
  expect(texts('@player\n@bo')).toEqual(['@player', '@bo']);
});

test('lines that are not understood are named, and the rest are kept', () => {
  const lines = [
    '@ada',
    '"two\nlines!"',
    '',
    ADDRESS.slice(0, -1),
    ADDRESS.replace('C', 'c'),
    '6.43E+47',
    'Jos\ufffd',
    '=1+1',
    '@ADA',
  ];
  const { guests, unread, repeats } = readGuestList({ text: lines.join('\n') });
  expect([guests.length, repeats]).toEqual([1, 1]);
  expect(unread.map(({ line, why }) => `${line} ${why}`)).toEqual(
    [
      '2 .*neither',
      '5 .*40 letters',
      '6 .*mistake',
      '7 .*spreadsheet',
      '8 .*CSV UTF-8',
      '9 .*neither',
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  ['a\0d\0a\0', 'CSV UTF-8'],
  ['a'.repeat(1_000_001), '1 MB'],
  [Array.from({ length: 5001 }, (_, index) => `@guest${index}`).join('\n'), '5,001 guests'],
  ['username,note\nines-r,"bringing a friend\nkofi22,new', 'Line 2 has a quotation mark'],
  ['Name,Wallet\nJohn,', 'Choose'],
  ['username', 'Put somebody'],
])('a list that cannot be used is refused whole (%#)', (text, reason) => {
  expect(readGuestList({ text }).error).toContain(reason);
});
