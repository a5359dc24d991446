import unhomoglyph from 'unhomoglyph';

/** Accents that writers often leave out: those that scripts share, as Latin and Arabic do, and Hebrew's points. */
const ACCENTS = /(?=\p{M})(?!\p{scx=Hiragana})[\p{sc=Inherited}\p{sc=Hebrew}]/gu;
/** Joiners and the like, and the stroke that stretches an Arabic word. */
const FILLERS = /[\p{DI}\u0640]/gu;
const SPELLING = new Intl.Collator('und', { sensitivity: 'base', ignorePunctuation: true });

const fold = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * A key that is the same for names that look alike. It merges look-alike letters (Unicode's confusables), and ignores
 * letter case, spaces, punctuation, invisible characters and accents.
 */
export function skeletonOf(name: string): string {
  const bare = name.normalize('NFKD').replace(FILLERS, '').replace(ACCENTS, '');
  // A capital and its small form can resemble different letters, so look-alikes are merged before and after
  // lowercasing. `I` looks like `l` and lowercases to `i`, so `i` and `l` are merged too.
  return (
    fold(fold(bare).toLowerCase())
      .toLowerCase()

      // Merging turns a letter such as ø into a plain one and a mark.
      .replace(/(?<=[a-z])\p{M}+/gu, '')
      .replace(/[^\p{L}\p{M}\p{N}]/gu, '')
      .replaceAll('i', 'l')
  );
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

/** Whether two names differ only in case, accents, spaces and punctuation. Look-alike letters make them different. */
export const isSameSpelling = (one: string, other: string): boolean =>
  SPELLING.compare(one.replaceAll('ʼ', "'"), other.replaceAll('ʼ', "'")) === 0;
