import type { Standing, Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';

/** A spreadsheet runs a cell that starts like a formula, so such a cell gets an apostrophe. */
function cell(text: string): string {
  const inert = /^[\s\p{Cf}]*[=+\-@]|^[\t\r\n]/u.test(text.normalize('NFKC')) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""').replace(/\p{Cc}/gu, ' ')}"`;
}

export function toCsv(
  name: string,
  standings: Standing[],
  token: Pick<Token, 'symbol' | 'decimals'>,
): string {
  const rows = standings.map(({ place, player, score, prize }) =>
    [
      score > 0 ? place : '',
      player,
      score,
      formatUnits(prize, token.decimals),
      cell(token.symbol),
      cell(name),
    ].join(','),
  );
  return ['place,player,score,prize,token,tournament', ...rows].join('\r\n');
}
