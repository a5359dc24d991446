import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { toCsv } from '../src/screens/tournaments/csv.ts';
import { LABELS, readDraft } from '../src/screens/tournaments/draft.ts';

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

test.each([
  [{ name: '🏆'.repeat(13) }, 'name', '52 bytes'],
  [{ start: '2027-03-20T12:59' }, 'startTime', 'a minute from now'],
  [{ start: '2027-03-28T02:30' }, 'startTime', 'The clocks change'],
  [{ end: '2027-03-20T13:19' }, 'endTime', '20 minutes'],
  [{ end: '2027-04-25T13:00' }, 'endTime', '30 days'],
  [{ joinDeadline: '2027-03-21T12:51' }, 'joinDeadline', '10 minutes before the end'],
  [{ moves: '91' }, 'moveLimit', 'multiple of 3'],
  [{ moves: '303' }, 'moveLimit', 'to 300'],
  [{ players: '65' }, 'maxPlayers', 'to 64'],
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
    `place,player,score,prize,token,tournament,name\r\n1,0x02,9,1.5,"USDC",${cell},${cell}`,
  );
});
