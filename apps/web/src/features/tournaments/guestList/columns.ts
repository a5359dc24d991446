// Finds a guest list's headings, and which of its columns name the guests. What a column holds counts for most.
import { t } from '../../../platform/words.ts';
import { isAddressLike, isMarked, isNameLike, type NameKind } from './cells.ts';
import {
  ANOTHER_NETWORK,
  CELO_WALLET,
  FARCASTER,
  HEADING_WORD,
  NAME,
  USERNAME,
  WALLET,
} from './headings.ts';
import { filledOf, type Row } from './rows.ts';

export interface Column {
  index: number;
  heading: string;
  /** Its heading, or else its number. */
  title: string;
  /** What its heading says that names with no @ are. */
  names?: NameKind;
  /** The share of its filled cells that are addresses, that are addresses or have an @, and that could be names. */
  shares: Record<'addresses' | 'marked' | 'names', number>;
  /** How many different values it has. A column of referrers or of yes and no has few. */
  variety: number;
}

/** A title and some notes can come first. */
const HEADER_WITHIN = 8;

const wordsOf = (heading: string): string =>
  heading.replace(/_/g, ' ').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');

/** The index of the row of headings, or -1 if there is none. */
export function findHeader(rows: Row[]): number {
  const isHeader = (row: Row): boolean =>
    row.cells.some((cell) => HEADING_WORD.test(wordsOf(cell)));
  const isGuest = (row: Row): boolean =>
    row.cells.some(isMarked) || (!isHeader(row) && /^[a-z\d.-]+$/i.test(filledOf(row).join(' ')));
  const body = rows.findIndex(isGuest);
  const leading = rows.slice(0, Math.min(body < 0 ? Infinity : body, HEADER_WITHIN));
  const [byWords] = leading
    .filter(isHeader)
    .sort(
      (a, b) =>
        filledOf(b).length - filledOf(a).length ||
        Number(filledOf(a).length === 1) * (b.line - a.line),
    );
  if (byWords) return rows.indexOf(byWords);

  // In any language, a table's headings are text that stands over its addresses.
  const column = rows[body]?.cells.findIndex(isMarked) ?? -1;
  const isWords = (row: Row): boolean =>
    filledOf(row).length > 1 && !row.cells.some((cell) => /^\d|@/.test(cell));
  return leading.findIndex(
    (row) => isWords(row) && row.cells[column] && filledOf(rows[body]!).length > 1,
  );
}

function namesUnder(heading: string): NameKind | undefined {
  if (/blokaz/i.test(heading)) return 'blokaz';
  if (FARCASTER.test(heading)) return 'farcaster';
  return USERNAME.test(heading) && !ANOTHER_NETWORK.test(heading) ? 'farcaster' : undefined;
}

export function describeColumns(header: Row | undefined, rows: Row[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: Math.min(width, 200) }, (_, index) => {
    const cells = rows.map((row) => row.cells[index] ?? '').filter(Boolean);
    const share = (test: (cell: string) => boolean): number =>
      cells.filter(test).length / cells.length;
    const heading = header?.cells[index] ?? '';
    return {
      index,
      heading,
      title: heading || t('Column {number}', { number: index + 1 }),
      names: namesUnder(wordsOf(heading)),
      shares: {
        addresses: share(isAddressLike),
        marked: share(isMarked),
        names: share(isNameLike),
      },
      variety: new Set(cells).size,
    };
  }).filter(({ variety }) => variety > 0);
}

export const holdsAddresses = ({ shares, heading }: Column): boolean =>
  shares.addresses >= 0.5 || (shares.addresses > 0 && WALLET.test(heading));

/** The columns to read a guest from, best first: one of addresses and one of usernames, or else one of names. */
export function pickColumns(columns: Column[]): Column[] {
  if (columns.length === 1) return columns;
  const best = (test: (column: Column) => boolean, words: RegExp): Column[] =>
    columns
      .filter(
        (column) =>
          test(column) && (!ANOTHER_NETWORK.test(column.heading) || FARCASTER.test(column.heading)),
      )
      .sort(
        (a, b) =>
          Number(words.test(b.heading)) - Number(words.test(a.heading)) || b.variety - a.variety,
      )
      .slice(0, 1);
  const holdsUsernames = (column: Column): boolean => {
    const { names, shares } = column;
    return !holdsAddresses(column) && shares.marked + (names ? shares.names : 0) >= 0.5;
  };
  const sure = [...best(holdsAddresses, CELO_WALLET), ...best(holdsUsernames, FARCASTER)];
  return sure.length > 0 ? sure : best(({ shares }) => shares.names >= 0.5, NAME);
}
