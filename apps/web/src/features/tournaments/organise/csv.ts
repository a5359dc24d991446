import type { Standing, Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';

/** A standing with its player's name. Its address is empty where none may be shown. */
export type Result = Omit<Standing, 'player'> & { player: string; playerName: string };

type Money = Pick<Token, 'symbol' | 'decimals'>;

const HEADINGS = ['place', 'player', 'score', 'prize', 'token', 'tournament', 'name'];

/** A spreadsheet runs a cell that starts like a formula, so such a cell gets an apostrophe. */
function cell(text: string): string {
  const inert = /^[\s\p{Cf}]*[=+\-@]|^[\t\r\n]/u.test(text.normalize('NFKC')) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""').replace(/\p{Cc}/gu, ' ')}"`;
}

/** @param hasDecimalComma A spreadsheet that writes 1,5 expects semicolons between cells. */
export function toCsv(
  name: string,
  standings: Result[],
  token: Money,
  hasDecimalComma = false,
): string {
  const rows = standings.map(({ place, player, score, prize, playerName }) => [
    score > 0 ? place : '',
    player,
    score,
    formatUnits(prize, token.decimals).replace('.', hasDecimalComma ? ',' : '.'),
    cell(token.symbol),
    cell(name),
    cell(playerName),
  ]);
  return [HEADINGS, ...rows].map((row) => row.join(hasDecimalComma ? ';' : ',')).join('\r\n');
}

/** A file that opens in columns, and with every script intact, in a spreadsheet of this device's language. */
export function toCsvFile(name: string, standings: Result[], token: Money, locale?: string): Blob {
  const text = toCsv(name, standings, token, (1.5).toLocaleString(locale).includes(','));
  return new Blob(['\ufeff', text, '\r\n'], { type: 'text/csv' });
}
