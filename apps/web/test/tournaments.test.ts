import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { LABELS, readDraft, toLocalTime } from '../src/features/tournaments/create/draft.ts';
import { PRESETS } from '../src/features/tournaments/create/presets.ts';
import { toCsv, toCsvFile } from '../src/features/tournaments/organise/csv.ts';
import { needsPaper } from '../src/features/tournaments/organise/logo.ts';
import { toCalendarFile, toGoogleLink } from '../src/features/tournaments/page/calendar.ts';

const NOW = Date.parse('2027-03-20T12:00Z') / 1000;
const token = { address: '0x01', symbol: 'USDC', decimals: 6 };
const read = (change) =>
  readDraft(
    { name: '', token, fee: '1', players: '8', moves: '90', attempts: '3', ...change },
    NOW,
  );

beforeAll(() => void vi.stubEnv('TZ', 'Europe/Berlin'));
afterAll(() => void vi.unstubAllEnvs());

test('the form suggests a day, joining until half way, and Live where there is a fee', () => {
  expect(read({}).terms).toMatchObject({
    startTime: 0,
    joinDeadline: NOW + 43_200,
    endTime: NOW + 86_400,
    format: 'live',
  });
  expect(read({}).times.end).toBe('2027-03-21T13:00');
  expect(read({ fee: ' ' }).terms).toMatchObject({ entryFee: 0n, format: 'replay' });
});

test.each(['दिवाली ब्लॉक प्रतियोगिता', '🏆'.repeat(48), '杯'.repeat(48), 'e\u0301'.repeat(48)])(
  'a name has 48 characters in any script: %s',
  (name) => expect(read({ name }).terms.name).toBe(name.normalize()),
);

test('no preset names a referee', () => {
  for (const preset of Object.values(PRESETS))
    expect(read(preset(true)).terms.reviewSeconds).toBeUndefined();
});

test.each([
  [{ name: '🏆'.repeat(49) }, 'name', '49 characters'],
  [{ start: '2027-03-20T12:59' }, 'startTime', 'a minute from now'],
  [{ start: '2027-03-28T02:30' }, 'startTime', 'The clocks change'],
  [{ end: '2027-03-20T13:19' }, 'endTime', '20 minutes'],
  [{ end: '2027-04-25T13:00' }, 'endTime', '30 days'],
  [{ joinDeadline: '2027-03-21T12:51' }, 'joinDeadline', '10 minutes before the end'],
  [{ moves: '91' }, 'moveLimit', 'multiple of 3'],
  [{ moves: '303' }, 'moveLimit', 'to 300'],
  [{ players: '5001' }, 'maxPlayers', 'to 5000'],
  [{ table: 'flat', places: '9' }, 'prizeShares', 'to 8'],
  [{ table: 'typed', typedTable: '9 x 1' }, 'prizeShares', 'only 8 seats'],
])('%j is refused at its field', (change, field, reason) => {
  expect(read(change).fields[field].error).toContain(reason);
  expect(read(change).terms).toBeUndefined();
  expect(read(change).problem).toContain(`“${LABELS[field]}”`);
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['  @SUM(A1)', `"'  @SUM(A1)"`],
  ['＝1', `"'＝1"`],
  ['\t-2', `"' -2"`],
  ['A "B",\nC', '"A ""B"", C"'],
])('the name %j is inert in a spreadsheet', (name, cell) => {
  const csv = toCsv(
    name,
    [{ place: 1, player: '0x02', score: 9, prize: 1_500_000n, playerName: name } as never],
    token,
  );
  expect(csv).toBe(
    `place,player,score,prize,token,tournament,name,struck\r\n1,0x02,9,1.5,"USDC",${cell},${cell},`,
  );
});

test('a referee is dropped with a fee, prize money is split in round sums, and a guest list needs a guest', () => {
  expect(read({ reviewSeconds: 3600 }).terms).toMatchObject({
    reviewSeconds: undefined,
    prizeShares: undefined,
  });
  expect(read({ fee: '0', prize: '500', reviewSeconds: 3600 })).toMatchObject({
    sponsorship: 500_000_000n,
    terms: { reviewSeconds: 3600, prizeShares: [50, 30, 20], format: 'replay' },
  });
  expect(read({ gate: 'list', guests: { text: 'Name\n', names: 'farcaster' } }).problem).toContain(
    'Put somebody',
  );
});

test.each([
  ['en-GB', '1,0x02,9,1.5,"USDC","Cup","Ọlá",'],
  ['de-DE', '1;0x02;9;1,5;"USDC";"Cup";"Ọlá";'],
])('the CSV file opens in columns in %s', async (locale, line) => {
  const row = { place: 1, player: '0x02', score: 9, prize: 1_500_000n, playerName: 'Ọlá' };
  const bytes = Buffer.from(await toCsvFile('Cup', [row as never], token, locale).arrayBuffer());
  expect(bytes.toString().split('\r\n')).toEqual([
    expect.stringMatching(/^\ufeffplace[,;]player/),
    line,
    '',
  ]);
});

test('a name stays text in a calendar', async () => {
  const name = 'A;B&dates=1\r\nEND:VEVENT';
  const cup = { id: 1n, terms: { name, startTime: NOW, endTime: NOW + 86_400 } } as never;
  const lines = (await (await toCalendarFile(cup, 'https://a.example/t/1')).text()).split('\r\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'DTSTART:20270320T120000Z',
      'SUMMARY:A\\;B&dates=1  END:VEVENT · Blokaz',
    ]),
  );
  expect(new URL(toGoogleLink(cup, '')).searchParams.getAll('dates')).toEqual([
    '20270320T120000Z/20270320T130000Z',
  ]);
});

test('a later start keeps the format, and money means a gate unless the organiser says otherwise', () => {
  expect(read({ start: toLocalTime(NOW + 3600) }).terms).toMatchObject({ format: 'live' });
  const gates = [{}, { fee: '0' }, { fee: '0', prize: '5' }, { gate: 'open' }].map(
    (some) => read(some).gate,
  );
  expect(gates).toEqual(['invite', 'open', 'invite', 'open']);
});

test('only a dark logo on a clear ground is put on white', () => {
  const logo = (ink: number, ground: number) =>
    Uint8ClampedArray.of(ink, ink, ink, 255, 0, 0, 0, ground);
  expect([logo(0, 0), logo(255, 0), logo(0, 255)].map((pixels) => needsPaper(pixels, 2))).toEqual([
    true,
    false,
    false,
  ]);
});
