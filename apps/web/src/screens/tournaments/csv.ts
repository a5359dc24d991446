import type { Standing, Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';

/** A standing with its player's name. Its address is empty where none may be shown. */
export type Result = Omit<Standing, 'player'> & { player: string; playerName: string };

/** A spreadsheet runs a cell that starts like a formula, so such a cell gets an apostrophe. */
function cell(text: string): string {
  const inert = /^[\s\p{Cf}]*[=+\-@]|^[\t\r\n]/u.test(text.normalize('NFKC')) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""').replace(/\p{Cc}/gu, ' ')}"`;
}

export function toCsv(
  name: string,
  standings: Result[],
  token: Pick<Token, 'symbol' | 'decimals'>,
): string {
  const rows = standings.map(({ place, player, score, prize, playerName }) =>
    [
      score > 0 ? place : '',
      player,
      score,
      formatUnits(prize, token.decimals),
      cell(token.symbol),
      cell(name),
      cell(playerName),
    ].join(','),
  );
  return ['place,player,score,prize,token,tournament,name', ...rows].join('\r\n');
}
