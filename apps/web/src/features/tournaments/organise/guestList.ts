// Parses a tournament's guest list from pasted text or a CSV file.
import { formatNumber } from '@blokaz/look';
import { TOURNAMENT_LIMITS } from '@blokaz/sdk';
import Papa from 'papaparse';
import { readAddress } from '../../../platform/ui/typed.ts';

/** One invitee: an address, or a name in lower case with no `@`, and the line that it is on. */
interface Invitee {
  line: number;
  text: string;
}

export interface Unread extends Invitee {
  why: string;
}

export interface GuestList {
  guests: Invitee[];
  repeats: number;
  unread: Unread[];
  /** Why the whole list is refused. */
  error?: string;
}

interface Row {
  line: number;
  cells: string[];
}

export const LONGEST_LIST = 1_000_000;
export const TOO_LONG = 'This list is over 1 MB. Keep only its column of names or addresses.';
const DELIMITERS = [',', ';', '\t', '|'];
/** Headings of the columns that can identify an invitee, the most exact first. */
const HEADINGS = [
  /^((eth|ethereum|celo|evm|wallet) ?)?address(es)?$|^wallets?$/,
  /^(farcaster ?|warpcast ?)?(user ?name|handle|fname)s?$|^(farcaster|warpcast)( ?name| ?account)?$/,
  /^(player ?|guest ?|member ?)?names?$|^(player|guest|member|user|invitee|participant)s?$/,
];
const PROFILE_LINK =
  /^(?:https?:\/\/)?(?:www\.)?(?:farcaster\.xyz|warpcast\.com)\/([^/?#\s]+)\/?(?:\?.*)?$/i;
const NAME = /^(?=.*\p{L})[\p{L}\p{M}\p{Nd} _.'’·・-]{1,40}$/u;

const isAddressLike = (cell: string): boolean => /^0x[\da-f]{8}|^[\da-f]{40}$/i.test(cell);
const isMarked = (cell: string): boolean => cell.startsWith('@') || isAddressLike(cell);
const rankOf = (cell: string): number =>
  HEADINGS.findIndex((heading) =>
    heading.test(cell.toLowerCase().replace(/[_-]/g, ' ').replace(/:$/, '')),
  );

/** Spreadsheets put an apostrophe before a cell that starts with @. */
const clean = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=@|0x)/i, '')
    .replace(PROFILE_LINK, '@$1');

/** Parses rows with whichever delimiter splits the most of them. A title row would mislead Papa Parse's own guess. */
function readRows(text: string): Row[] {
  const parse = (delimiter: string, preview = 0): string[][] =>
    Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, preview }).data;
  const parted = DELIMITERS.map(
    (mark) => parse(mark, 50).filter((cells) => cells.length > 1).length,
  );
  let next = 1;
  return parse(DELIMITERS[parted.indexOf(Math.max(...parted))]!)
    .map((cells) => {
      const line = next;
      next += cells.join().split('\n').length;
      return { line, cells: cells.map(clean) };
    })
    .filter(({ cells }) => cells.some(Boolean) && !/^sep=|^#\s/i.test(cells[0]!));
}

/** The index of the header: the last row of headings before the first invitee, or -1 if there is none. */
function findHeader(rows: Row[]): number {
  const isHeader = ({ cells }: Row): boolean =>
    cells.some((cell) => rankOf(cell) >= 0) && !cells.some(isMarked);
  const isGuest = ({ cells }: Row): boolean =>
    cells.some(isMarked) || /^[a-z\d.-]+$/i.test(cells.filter(Boolean).join(' '));
  const body = rows.findIndex((row) => !isHeader(row) && isGuest(row));
  return rows.slice(0, Math.min(body < 0 ? Infinity : body, 6)).findLastIndex(isHeader);
}

/** The cells that name invitees, in a row that has no headings to go by. Undefined if that is ambiguous. */
function pickCells({ cells }: Row, isOnlyRow: boolean): string[] | undefined {
  const words = cells
    .filter(Boolean)
    .flatMap((cell) => (cell.split(' ').every(isMarked) ? cell.split(' ') : cell));
  if (words.length === 1 || (isOnlyRow && words.length > 2)) return words;
  const addresses = words.filter(isAddressLike);
  const marked = addresses.length > 0 ? addresses : words.filter(isMarked);
  if (isOnlyRow || words.every((word) => word.startsWith('@'))) return words;
  if (marked.length > 0) return marked;
  const names = words.filter((word) => NAME.test(word));
  return names.length === 1 ? names : undefined;
}

function readCell(cell: string): { text: string; why?: string } {
  if (isAddressLike(cell)) {
    const { value, error } = readAddress(cell);
    return { text: value ?? cell, why: error };
  }
  const name = cell.replace(/^@ ?/, '').toLowerCase();
  if (NAME.test(name) || /^@\d+$/.test(cell)) return { text: name };
  const why = /^\d[.,]\d+e\+\d+$/i.test(cell)
    ? 'A spreadsheet has turned an address into a number. Format its column as text.'
    : 'It is neither a name nor an address.';
  return { text: cell, why };
}

export function readGuestList(text: string): GuestList {
  const none = { guests: [], repeats: 0, unread: [] };
  if (text.length > LONGEST_LIST) return { ...none, error: TOO_LONG };
  if (text.includes('\0'))
    return {
      ...none,
      error: 'This is not a plain text file. Save it as “CSV UTF-8”, or paste its column.',
    };
  const rows = readRows(text);
  const header = findHeader(rows);
  const columns = (rows[header]?.cells ?? [])
    .map((cell, column) => ({ column, rank: rankOf(cell) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);

  const guests = new Map<string, Invitee>();
  const unread = [] as Unread[];
  let repeats = 0;
  for (const row of rows.slice(header + 1)) {
    const { line, cells } = row;
    const whole = cells.filter(Boolean).join(', ');
    if (whole === rows[header]?.cells.filter(Boolean).join(', ')) continue;
    const headed = columns.map(({ column }) => cells[column]).find(Boolean);
    const picked =
      header < 0 || rows[header]!.cells.length === 1
        ? pickCells(row, rows.length === 1)
        : headed && [headed];
    if (!picked)
      unread.push({
        line,
        text: whole,
        why: 'It is not clear which cell is the guest. Head its column “username”.',
      });
    for (const { text: read, why } of (picked || []).map(readCell)) {
      if (why) unread.push({ line, text: read, why });
      else if (guests.has(read)) repeats++;
      else guests.set(read, { line, text: read });
    }
  }
  const { max } = TOURNAMENT_LIMITS.players;
  const error =
    guests.size > max
      ? `It has ${formatNumber(guests.size)} guests, and the limit is ${formatNumber(max)}.`
      : undefined;
  return { guests: [...guests.values()], repeats, unread, error };
}
