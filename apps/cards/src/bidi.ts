// As much of Unicode's bidirectional algorithm as one short line needs.

export interface Run {
  words: string;
  direction: 'ltr' | 'rtl';
}

const RTL = String.raw`\p{sc=Arabic}\p{sc=Hebrew}`;
const HAS_RTL = new RegExp(`[${RTL}]`, 'u');
/** What keeps its order in a right-to-left line: a phrase in another script, with any numbers after it, or a number. */
const ISLAND = new RegExp(
  String.raw`(@?(?![${RTL}\u0640])\p{L}(?:[^${RTL}]*(?![${RTL}])[\p{L}\p{M}\d])?|\p{Nd}(?:[.,:]?\p{Nd})*)`,
  'u',
);
const PAIRS = '()[]«»';

const mirror = (words: string): string =>
  words.replace(/[()[\]«»]/g, (mark) => PAIRS[PAIRS.indexOf(mark) ^ 1]!);

/** Splits a line by direction, from left to right. A line with any right-to-left letter runs that way. */
export function splitByDirection(line: string): Run[] {
  if (!HAS_RTL.test(line)) return [{ words: line, direction: 'ltr' }];
  return line
    .split(ISLAND)
    .map((words, index): Run =>
      index % 2 ? { words, direction: 'ltr' } : { words: mirror(words), direction: 'rtl' },
    )
    .reverse();
}
