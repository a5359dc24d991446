import type { Standing, Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';

/** A standing with its player's name. `player` is empty where addresses must be hidden. */
export type Result = Omit<Standing, 'player'> & {
  player: string;
  playerName: string;
  isStruck?: boolean;
};

type Money = Pick<Token, 'symbol' | 'decimals'>;

const HEADINGS = ['place', 'player', 'score', 'prize', 'token', 'tournament', 'name', 'struck'];

/** Quotes a cell. One that starts like a formula gets an apostrophe, or a spreadsheet would run it. */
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
  const rows = standings.map(({ place, player, score, prize, playerName, isStruck }) => [
    score > 0 ? place : '',
    player,
    score,
    formatUnits(prize, token.decimals).replace('.', hasDecimalComma ? ',' : '.'),
    cell(token.symbol),
    cell(name),
    cell(playerName),
    isStruck ? 'yes' : '',
  ]);
  return [HEADINGS, ...rows].map((row) => row.join(hasDecimalComma ? ';' : ',')).join('\r\n');
}

/** A CSV file that opens in columns in a spreadsheet of this device's locale, and keeps non-Latin text intact. */
export function toCsvFile(name: string, standings: Result[], token: Money, locale?: string): Blob {
  const text = toCsv(name, standings, token, (1.5).toLocaleString(locale).includes(','));
  return new Blob(['\ufeff', text, '\r\n'], { type: 'text/csv' });
}
