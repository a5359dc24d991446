import type { Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';
import writeXlsxFile from 'write-excel-file/universal';
import type { Result } from './csv.ts';

const WIDTHS = {
  place: 7,
  player: 46,
  score: 10,
  prize: 14,
  token: 8,
  tournament: 40,
  name: 24,
  struck: 8,
};

/**
 * The results as an .xlsx file. Its cells have types, so no locale misreads a number and no name is
 * run as a formula. CSV can promise neither.
 */
export function toWorkbook(
  name: string,
  standings: Result[],
  token: Pick<Token, 'symbol' | 'decimals'>,
): Promise<Blob> {
  const text = (value: string): { value: string; type: StringConstructor; format: string } => ({
    value: value.replace(/\p{Cc}/gu, ' '),
    type: String,
    // Marked as text, it stays text when it is edited.
    format: '@',
  });
  const header = Object.keys(WIDTHS).map((value) => ({ value, fontWeight: 'bold' as const }));
  const rows = standings.map(({ place, player, score, prize, playerName, isStruck }) => [
    score > 0 ? place : null,
    text(player),
    score,
    Number(formatUnits(prize, token.decimals)),
    text(token.symbol),
    text(name),
    text(playerName),
    isStruck ? text('yes') : null,
  ]);
  return writeXlsxFile([header, ...rows], {
    // Not translated: other programs read the sheet by its name, as they do its columns.
    sheet: 'Results',
    columns: Object.values(WIDTHS).map((width) => ({ width })),
  }).toBlob();
}
