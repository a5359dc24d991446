// Amounts of money, as the player's language and region write them.
import { isRightToLeft } from '@blokaz/words';
import { LANGUAGE, LOCALE } from './language.ts';

const MOST_PLACES = 6;

/**
 * Writes a plain decimal, such as "1250.5", with every digit that it has. "1,250" is a thousand to some readers and
 * about one to others, so a number that would end like that gets more decimal places.
 */
export function formatDecimal(decimal: string): string {
  const [whole = '', { length } = ''] = decimal.split('.');
  const isGrouped = whole.length > 3;
  const places = length === 3 && whole !== '0' ? 4 : Math.max(length, isGrouped ? 2 : 0);
  return new Intl.NumberFormat(LOCALE, { minimumFractionDigits: places }).format(
    decimal as `${number}`,
  );
}

/** Puts a written number before its symbol. Right-to-left text around them can neither part nor reorder them. */
export const withSymbol = (number: string, symbol: string): string =>
  isRightToLeft(LANGUAGE) ? `\u2066${number}\u00a0${symbol}\u2069` : `${number} ${symbol}`;

/**
 * Shows a plain decimal with up to six decimal places. Any further digits are cut off, and marked with "…".
 *
 * @param sign Goes before the number, as "≈" does.
 */
export function formatMoney(decimal: string, symbol: string, sign = ''): string {
  const [whole, fraction = ''] = decimal.split('.');
  const places = fraction && `.${fraction.slice(0, MOST_PLACES).padEnd(2, '0')}`;
  const cut = fraction.length > MOST_PLACES ? '…' : '';
  return withSymbol(sign + formatDecimal(whole + places) + cut, symbol);
}
