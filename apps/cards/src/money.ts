import type { Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';

/** As in 1,500 or 1.500, which is a thousand times more to some readers than to others. */
const AMBIGUOUS = /^\d+[.,]\d{3}$/;

export function formatMoney(units: bigint, { symbol, decimals }: Token, locale: string): string {
  const amount = Number(formatUnits(units, decimals));
  const most = amount < 1 ? 4 : 2;
  const format = (least: number): string =>
    amount.toLocaleString(locale, { minimumFractionDigits: least, maximumFractionDigits: most });
  const digits = AMBIGUOUS.test(format(0)) ? format(most) : format(0);
  // Tether spells its symbol with a sign that the font lacks.
  return `${digits} ${symbol.replace('₮', 'T')}`;
}
