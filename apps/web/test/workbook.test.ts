import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { toWorkbook } from '../src/features/tournaments/organise/workbook.ts';

test.each(['=1+1', '@SUM(A1)', 'Puchar Łodzi; "A", <b> & 🏆', '1/2'])(
  'a workbook holds numbers as numbers, and the name %j as text',
  async (name) => {
    const standings = [
      { place: 1, player: '0x02', score: 1300, prize: 1_500_000n, playerName: name },
      { place: 2, player: '0x03', score: 0, prize: 0n, playerName: '@caster1', isStruck: true },
    ];
    const file = await toWorkbook(name, standings as never, { symbol: 'USDC', decimals: 6 });
    expect(await readXlsxFile(Buffer.from(await file.arrayBuffer()))).toEqual([
      {
        sheet: 'Results',
        data: [
          ['place', 'player', 'score', 'prize', 'token', 'tournament', 'name', 'struck'],
          [1, '0x02', 1300, 1.5, 'USDC', name, name, null],
          [null, '0x03', 0, 0, 'USDC', name, '@caster1', 'yes'],
        ],
      },
    ]);
  },
);
