import { getAddress, isAddress, parseUnits, zeroAddress, type Address } from 'viem';
import { GROUPED, readWhole, tidy } from './digits.ts';

/** The result of parsing user input: a value, or an error message to show. */
export type Typed<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

const LONGEST = 100;
const LONGEST_PASTE = 1000;
/** Far above any real prize, and far below what the contracts can hold. */
const MAX_WHOLE_DIGITS = 12;

/** Splits a number at its decimal mark, and drops the marks that group its thousands. */
function splitNumber(text: string): [whole: string, fraction: string] | undefined {
  const plain = /^(\d*)(?:[.,](\d*))?$/.exec(text);
  if (plain) return /\d/.test(text) ? [plain[1] || '0', plain[2] ?? ''] : undefined;
  const grouped = new RegExp(`^(?<whole>${GROUPED})(?:(?!\\k<mark>)[.,](?<fraction>\\d+))?$`);
  const { whole, fraction = '' } = grouped.exec(text)?.groups ?? {};
  return whole ? [whole.replace(/\D/g, ''), fraction] : undefined;
}

/** An amount of a token, in its smallest unit. It is never rounded. */
export function readAmount(
  typed: string,
  { symbol, decimals }: { symbol: string; decimals: number },
): Typed<bigint> {
  if (typed.length > LONGEST) return { error: 'That is too long to be an amount.' };
  const text = tidy(typed)
    .toLowerCase()
    .replace(symbol.toLowerCase(), '')
    .trim()
    .replace(/^(?:us)?\$ ?| ?\$$/, '');
  if (text === '') return { error: 'Enter an amount.' };
  if (/^[-−–]/.test(text)) return { error: 'An amount cannot be negative.' };
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    const fraction = Number(text.replace(',', '.'));
    return {
      error: `“${text}” is ambiguous: it could mean ${text.replace(',', '')} or ${fraction}. Type one of those.`,
    };
  }
  const [whole, fraction] = splitNumber(text) ?? [];
  if (whole === undefined)
    return { error: `Enter an amount of ${symbol} in digits, such as 1.50.` };
  if (fraction!.replace(/0+$/, '').length > decimals)
    return { error: `${symbol} has at most ${decimals} decimal places.` };
  if (String(BigInt(whole)).length > MAX_WHOLE_DIGITS)
    return { error: 'That amount is too large.' };
  return { value: parseUnits(`${whole}.${fraction}0`, decimals) };
}

/** The letters and digits of a pasted recovery code, in lower case. */
export function squeezeCode(pasted: string): string {
  return pasted
    .slice(0, LONGEST_PASTE)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\da-z]/g, '');
}

export function readCount(typed: string, min: number, max: number): Typed<number> {
  const value = readWhole(typed) ?? NaN;
  return value >= min && value <= max
    ? { value }
    : { error: `Enter a whole number from ${min} to ${max}.` };
}

const toLine = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** One line of text for the chain, which counts it in Unicode code points. */
export function readCharacters(typed: string, what: string, most: number): Typed<string> {
  const value = toLine(typed);
  const { length } = [...value];
  return length <= most
    ? { value }
    : {
        error: `This ${what} has ${length} characters, and the limit is ${most}. A vowel sign counts as one, and some emoji as several.`,
      };
}

/** One line of text for the chain, which counts it in bytes. */
export function readBytes(typed: string, what: string, most: number): Typed<string> {
  const value = toLine(typed);
  const bytes = new TextEncoder().encode(value).length;
  return bytes <= most
    ? { value }
    : {
        error: `This ${what} takes ${bytes} bytes, and the limit is ${most}. A plain letter takes 1, and an emoji 4 or more.`,
      };
}

export function readAddress(typed: string): Typed<Address> {
  const text =
    typed.length > LONGEST
      ? ''
      : tidy(typed)
          .replaceAll(' ', '')
          .replace(/^(?:0x)?/i, '');
  const address = `0x${text.toLowerCase()}`;
  if (!isAddress(address) || address === zeroAddress)
    return { error: 'Enter a wallet address: 0x and then 40 letters and digits.' };
  const value = getAddress(address);
  // Mixed case is a checksum, and catches a mistyped character.
  const isMistyped = /[a-f]/.test(text) && /[A-F]/.test(text) && value !== `0x${text}`;
  return isMistyped ? { error: 'This address has a mistake in it. Copy it again.' } : { value };
}
