import unhomoglyph from 'unhomoglyph';

const fold = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * What is left of a name without its look-alike letters (Unicode's confusables), letter case, spaces,
 * punctuation, and accents of the kind that Latin, Greek and Cyrillic use.
 */
export function skeletonOf(name: string): string {
  // A capital can look like one letter and its small form like another, so both are folded. `I` joins `i` to `l`.
  return fold(fold(name.normalize('NFKC')).toLowerCase())
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '')
    .replaceAll('i', 'l');
}

/** The same whatever the letter case, even in scripts whose capitals look unlike their small letters. */
export const caselessOf = (name: string): string =>
  skeletonOf(name.normalize('NFKC').toUpperCase());

/** For searching. Signs go first, since some look like letters: % like two of o. */
export const searchKeyOf = (text: string): string =>
  caselessOf(text.replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
