const LONGEST = 100;
const DIGIT = /\p{Nd}/u;

/** Other scripts' punctuation, mapped to the Latin marks that mean the same in a number. */
const MARKS: Record<string, string> = { '٫': '.', '。': '.', '٬': "'", '،': ',', '、': ',' };

/** A whole number with its thousands grouped, in threes or in India's twos, by one kind of mark. */
export const GROUPED = String.raw`(?:[1-9]\d{0,2}(?=[ ,.'’]\d{3})|[1-9]\d?(?=[ ,]\d\d[ ,]))(?<mark>[ ,.'’])(?:(?:\d{3}\k<mark>)*|(?:\d\d\k<mark>)+)\d{3}`;

/** The value of a digit in any script. Unicode orders each set of ten from zero, and some sets are adjacent. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0)!;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (point - first) % 10;
}

/** Normalises typed text: digits and punctuation become ASCII, spaces collapse, and invisible characters go. */
export function tidy(text: string): string {
  return (
    text
      // Normalising would read 5² as 52.
      .replace(/\p{No}/gu, '?')
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
      .replace(/./gu, (mark) => MARKS[mark] ?? mark)
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** Parses a whole number, grouped or not. A number with a fraction gives `undefined`, and is never rounded. */
export function readWhole(typed: string): number | undefined {
  // The Arabic decimal mark always means a fraction. `tidy` would turn it into a dot, which can group thousands.
  if (typed.length > LONGEST || typed.includes('٫')) return;
  const text = tidy(typed);
  if (new RegExp(`^(?:\\d+|${GROUPED})$`).test(text)) return Number(text.replace(/\D/g, ''));
}
