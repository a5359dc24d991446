import { getAddress, isAddress, parseUnits, zeroAddress, type Address } from 'viem';
import { formatDecimal } from '../money.ts';
import { t } from '../words.ts';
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

/** Whether the one mark in a number might group its thousands or start its fraction. */
function isAmbiguous(text: string): boolean {
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  return mark === ',' || (mark === '.' && formatDecimal('0.5').includes(','));
}

/** An amount of a token, in its smallest unit. It is never rounded. */
export function readAmount(
  typed: string,
  { symbol, decimals }: { symbol: string; decimals: number },
): Typed<bigint> {
  if (typed.length > LONGEST) return { error: t('That is too long to be an amount.') };
  const text = tidy(typed)
    .toLowerCase()
    .replace(symbol.toLowerCase(), '')
    .trim()
    .replace(/^(?:us)?\$ ?| ?\$$/, '');
  if (text === '') return { error: t('Enter an amount.') };
  if (/^[-−–]/.test(text)) return { error: t('An amount cannot be negative.') };
  if (isAmbiguous(text)) {
    const larger = text.replace(/\D/, '');
    const smaller = formatDecimal(String(Number(text.replace(',', '.'))));
    return {
      error: t('“{text}” is ambiguous: it could mean {larger} or {smaller}. Type one of those.', {
        text,
        larger,
        smaller,
      }),
    };
  }
  const [whole, fraction] = splitNumber(text) ?? [];
  if (whole === undefined)
    return {
      error: t('Enter an amount of {symbol} in digits, such as {example}.', {
        symbol,
        example: formatDecimal('1.50'),
      }),
    };
  if (fraction!.replace(/0+$/, '').length > decimals)
    return {
      error: t(
        '{decimals, plural, one {{symbol} has at most # decimal place.} other {{symbol} has at most # decimal places.}}',
        { symbol, decimals },
      ),
    };
  if (String(BigInt(whole)).length > MAX_WHOLE_DIGITS)
    return { error: t('That amount is too large.') };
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
    : { error: t('Enter a whole number from {min} to {max}.', { min, max }) };
}

const toLine = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

const TOO_MANY_CHARACTERS = {
  name: (count: number, most: number): string =>
    t(
      '{count, plural, one {This name has # character, and the limit is {most}.} other {This name has # characters, and the limit is {most}.}} A vowel sign counts as one, and some emoji as several.',
      { count, most },
    ),
};

const TOO_MANY_BYTES = {
  reason: (count: number, most: number): string =>
    t(
      '{count, plural, one {This reason takes # byte, and the limit is {most}.} other {This reason takes # bytes, and the limit is {most}.}} A plain letter takes 1, and an emoji 4 or more.',
      { count, most },
    ),
};

/** One line of text for the chain, which counts it in Unicode code points. */
export function readCharacters(
  typed: string,
  what: keyof typeof TOO_MANY_CHARACTERS,
  most: number,
): Typed<string> {
  const value = toLine(typed);
  const { length } = [...value];
  return length <= most ? { value } : { error: TOO_MANY_CHARACTERS[what](length, most) };
}

/** One line of text for the chain, which counts it in bytes. */
export function readBytes(
  typed: string,
  what: keyof typeof TOO_MANY_BYTES,
  most: number,
): Typed<string> {
  const value = toLine(typed);
  const bytes = new TextEncoder().encode(value).length;
  return bytes <= most ? { value } : { error: TOO_MANY_BYTES[what](bytes, most) };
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
    return { error: t('Enter a wallet address: 0x and then 40 letters and digits.') };
  const value = getAddress(address);
  // Mixed case is a checksum, and catches a mistyped character.
  const isMistyped = /[a-f]/.test(text) && /[A-F]/.test(text) && value !== `0x${text}`;
  return isMistyped ? { error: t('This address has a mistake in it. Copy it again.') } : { value };
}
