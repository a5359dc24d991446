import unhomoglyph from 'unhomoglyph';

const fold = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * A key that is the same for names that look alike. It merges look-alike letters (Unicode's confusables), and ignores
 * letter case, spaces, punctuation, and accents of the kind that Latin, Greek and Cyrillic use.
 */
export function skeletonOf(name: string): string {
  // A capital and its small form can resemble different letters, so look-alikes are merged before and after
  // lowercasing. `I` looks like `l` and lowercases to `i`, so `i` and `l` are merged too.
  return fold(fold(name.normalize('NFKC')).toLowerCase())
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '')
    .replaceAll('i', 'l');
}

/**
 * The skeleton of the name in capitals. It ignores case even in scripts whose capitals look unlike their small
 * letters.
 */
export const caselessOf = (name: string): string =>
  skeletonOf(name.normalize('NFKC').toUpperCase());

/** The key for searching. Symbols are removed first, or some would turn into letters: `%` would become two of `o`. */
export const searchKeyOf = (text: string): string =>
  caselessOf(text.replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
