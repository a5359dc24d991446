// Prize tables, as the weights that the contract takes.
import { TOURNAMENT_LIMITS as LIMITS, type Token } from '@blokaz/sdk';
import { formatUnits } from 'viem';
import { formatPercent } from '../../../platform/format.ts';
import { LANGUAGE, LOCALE } from '../../../platform/language.ts';
import { tidy } from '../../../platform/ui/digits.ts';
import { readAmount, type Typed } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';

type Money = Pick<Token, 'symbol' | 'decimals'>;

const LONGEST = 5000;
const PERCENT = { symbol: '%', decimals: 4 };
/** Matches the places written before a prize: "4-10:", "2nd", "3)" or "1. ". */
const PLACES =
  /^#?(\d+)(?:st|nd|rd|th)?(?: ?(?:[-–]|to) ?(\d+)(?:st|nd|rd|th|(?= ?[:=)]|\. | [-–—] )))?(?:(?<=[a-z])(?: place)? ?[-–—:=]?| ?[:=)]| [-–—] |\. ) ?(?=.)/i;
/** Matches a count written before a prize: "10 x". */
const TIMES = /^(\d+) ?[x×*] ?(?=.)/i;

/** Pays the top tenth of the seats, each less than the last. The weights are whole percents, or tenths of a percent. */
export function topTenth(seats: number): number[] {
  const places = Math.min(Math.ceil(seats / 10), LIMITS.places.max);
  const total = places <= 20 ? 100 : 1000;
  const curve = Array.from({ length: places }, (_, index) => 1 / (index + 1) ** 0.85);
  const scale = total / curve.reduce((sum, height) => sum + height);
  const shares = curve.map((height) => Math.floor(height * scale));
  const spare = total - shares.reduce((sum, share) => sum + share);
  return shares.map((share, index) => share + (index < spare ? 1 : 0));
}

/** Splits a table into entries: at commas only where they cannot be decimal marks, and at spaces as a last resort. */
function splitEntries(typed: string): Typed<string[]> {
  // A table that is pasted from a spreadsheet may have the places in its first column.
  const lines = typed
    .replace(/^ *([\d–-]+)\t(?=[^\t\n]+$)/gm, '$1: ')
    .split(/[\n;\t/]/)
    .map(tidy)
    .filter(Boolean);
  if (lines.length !== 1)
    return { value: lines.flatMap((line) => line.replace(/,$/, '').split(', ')) };
  const text = lines[0]!.replace(/,$/, '');
  if (text.includes(', ')) return { value: text.split(', ') };
  if (/^[\d.%]+(:[\d.%]+)+$/.test(text)) return { value: text.split(':') };
  const isOnePrize = PLACES.test(text) || TIMES.test(text);
  const words = text.split(/(?<=[^$]) (?=\$?\d)/);
  if (isOnePrize) return { value: [text] };
  if (/\d[ ,]0\d\d\b|\b\d\d?[ ,]\d{3}\b/.test(text) || /^\d+,\d+%?$/.test(text))
    return {
      error: t('“{text}” could be one prize or several. Put each on a line of its own.', { text }),
    };
  return { value: words.length > 1 ? words : text.split(',') };
}

/** One entry's prize, once for each place that it is for. */
function readEntry(entry: string, place: number, money: Money): Typed<bigint[]> {
  const [label = '', first = place, last = first] = PLACES.exec(entry) ?? [];
  const [times = '', count = Number(last) - Number(first) + 1] = TIMES.exec(entry) ?? [];
  const prize = readAmount(entry.slice((label || times).length).replace(/ each$/i, ''), money);
  if (prize.error !== undefined)
    return { error: `${t('“{entry}” is not understood.', { entry })} ${prize.error}` };
  if (prize.value === 0n || Number(count) < 1)
    return { error: t('“{entry}” pays nothing. Leave it out.', { entry }) };
  if (Number(first) !== place)
    return { error: t('“{entry}” comes where place {place} should.', { entry, place }) };
  return place + Number(count) - 1 > LIMITS.places.max
    ? {
        error: t('At most {count, plural, one {# place} other {# places}} can be paid.', {
          count: LIMITS.places.max,
        }),
      }
    : { value: Array<bigint>(Number(count)).fill(prize.value) };
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** @param pool The prize pool, if no entry fee can change it. Amounts must then add up to it. */
export function readPrizeTable(typed: string, token: Money, pool?: bigint): Typed<number[]> {
  if (typed.length > LONGEST) return { error: t('That is too long to be a prize table.') };
  const { value: entries, error } = splitEntries(typed);
  if (!entries) return { error };
  if (entries.length === 0) return { error: t('Enter the prizes, best first.') };
  const isPercent = entries.at(-1)!.includes('%');
  const isOtherKind = (entry: string): boolean =>
    isPercent
      ? entry.includes('$') || entry.toLowerCase().includes(token.symbol.toLowerCase())
      : entry.includes('%');
  if (entries.some(isOtherKind))
    return { error: t('Give every prize as an amount, or every one as a percentage.') };
  const money = isPercent ? PERCENT : token;

  const prizes: bigint[] = [];
  for (const entry of entries) {
    const read = readEntry(entry, prizes.length + 1, money);
    if (!read.value) return read;
    if (read.value[0]! > (prizes.at(-1) ?? Infinity))
      return { error: t('“{entry}” is more than the place above it wins.', { entry }) };
    prizes.push(...read.value);
  }
  const show = (units: bigint): string => {
    const exact = formatUnits(units, money.decimals);
    return isPercent
      ? formatPercent(Number(exact) / 100, PERCENT.decimals)
      : `${exact} ${money.symbol}`;
  };
  const sum = prizes.reduce((total, prize) => total + prize);
  const whole = isPercent ? 100n * 10n ** BigInt(PERCENT.decimals) : (pool ?? sum);
  if (sum !== whole)
    return {
      error: t(
        '{count, plural, one {The # prize here makes {sum}} other {The # prizes here make {sum}}}, and must make {whole}.',
        { count: prizes.length, sum: show(sum), whole: show(whole) },
      ),
    };
  const unit = prizes.reduce(gcd);
  return prizes[0]! / unit > LIMITS.largestShare
    ? { error: t('These prizes have too many digits. Round them to cents.') }
    : { value: prizes.map((prize) => Number(prize / unit)) };
}

/** The app’s English is British, which has no comma before the last item. */
const LIST = new Intl.ListFormat(LANGUAGE === 'en' ? 'en-GB' : LOCALE);

/** A table's weights as people would say them: "50%, 30% and 20%". */
export function toPercentages(shares: readonly number[]): string {
  const sum = shares.reduce((total, share) => total + share);
  return LIST.format(shares.map((share) => formatPercent(share / sum, 1)));
}
