// The console is in English only, so it words its own figures.
import { formatNumber } from '../../../platform/format.ts';
import { formatDecimal, withSymbol } from '../../../platform/money.ts';

/** Such as "1 report" or "3 reports". */
export const countOf = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A rough sum of money: to the cent, or to two significant digits if it is under 1. */
export function showSum(value: number, symbol: string): string {
  const digits = value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 };
  const decimal = value.toLocaleString('en', { ...digits, useGrouping: false });
  return withSymbol(formatDecimal(decimal), symbol);
}
