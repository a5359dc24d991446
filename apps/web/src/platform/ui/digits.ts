const LONGEST = 100;
const DIGIT = /\p{Nd}/u;

/** Other scripts' marks, as the Latin ones that can only mean the same. */
const MARKS: Record<string, string> = { '٫': '.', '。': '.', '٬': "'", '،': ',', '、': ',' };

/** A whole number with its thousands grouped, in threes or in India's twos, by one kind of mark. */
export const GROUPED = String.raw`(?:[1-9]\d{0,2}(?=[ ,.'’]\d{3})|[1-9]\d?(?=[ ,]\d\d[ ,]))(?<mark>[ ,.'’])(?:(?:\d{3}\k<mark>)*|(?:\d\d\k<mark>)+)\d{3}`;

/** Unicode keeps each script's digits in order from zero, and some scripts' tens lie side by side. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0)!;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (point - first) % 10;
}

/** Evens out any script's digits and marks, odd spaces and the invisible marks that pasting brings. */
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

/** A whole number, grouped or not. One with a fraction is never rounded. */
export function readWhole(typed: string): number | undefined {
  // The Arabic decimal mark, unlike a dot, never groups.
  if (typed.length > LONGEST || typed.includes('٫')) return;
  const text = tidy(typed);
  if (new RegExp(`^(?:\\d+|${GROUPED})$`).test(text)) return Number(text.replace(/\D/g, ''));
}
