// What one cell of a guest list holds.
import { readAddress, type Typed } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';

/** What a name with no @ stands for. */
export type NameKind = 'farcaster' | 'blokaz';

const PROFILE_LINK =
  /^(?:https?:\/\/)?(?:www\.)?(?:farcaster\.xyz|warpcast\.com)\/([^/?#\s]+)\/?(?:\?.*)?$/i;
const ADDRESS = /\b0x[\da-f]{40}\b/gi;
const USERNAME = /^[a-z\d][a-z\d.-]{0,39}$/;
const NAME = /^(?=.*\p{L})[^,;:@=+/\\()<>!?"]{1,80}$/u;
/** No name or address is longer, and nothing more of a cell is looked at. */
const LONGEST = 300;

export const isAddressLike = (cell: string): boolean =>
  /^0x[\da-f]{8}|^[\da-f]{40}$|^\d[.,]\d+e\+\d+$/i.test(cell);

/** Whether a cell says by itself that it names a guest. */
export const isMarked = (cell: string): boolean => cell.startsWith('@') || isAddressLike(cell);

export const isNameLike = (cell: string): boolean => NAME.test(cell);

/** Tidies a cell, and takes the address or username out of a link or a sentence that holds just one. */
export function clean(cell: string): string {
  const text = cell
    .slice(0, LONGEST)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[^\P{Cf}\p{Join_Control}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    // Spreadsheets put an apostrophe before a cell that starts with @.
    .replace(/^'(?=@|0x)/i, '')
    .replace(PROFILE_LINK, '@$1');
  const inside = text.match(ADDRESS);
  return inside?.length === 1 && !text.startsWith('@') ? inside[0] : text;
}

/** The entry that the server takes: an address, a username with its @, or a name chosen in Blokaz. */
export function readCell(cell: string, kind: NameKind | undefined): Typed<string> {
  if (/^\d[.,]\d+e\+\d+$/i.test(cell))
    return {
      error: t('A spreadsheet has turned an address into a number. Format its column as text.'),
    };
  if (isAddressLike(cell)) return readAddress(cell);
  if (cell.includes('\ufffd'))
    return {
      error: t(
        'The file has lost this name’s accents or letters. Save it as “CSV UTF-8”, or paste its cells.',
      ),
    };
  const name = cell.replace(/^@ ?/, '').toLowerCase();
  if (cell.startsWith('@') || kind === 'farcaster')
    return USERNAME.test(name)
      ? { value: `@${name}` }
      : { error: t('It is not a Farcaster username.') };
  if (!kind) return { error: t('It is not an address.') };
  return isNameLike(name) ? { value: name } : { error: t('It is neither a name nor an address.') };
}
