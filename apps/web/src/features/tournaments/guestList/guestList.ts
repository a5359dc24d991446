// Reads a tournament's guest list from pasted text or a CSV file.
import { TOURNAMENT_LIMITS } from '@blokaz/sdk';
import type { Typed } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';
import { isAddressLike, isMarked, isNameLike, readCell, type NameKind } from './cells.ts';
import {
  describeColumns,
  findHeader,
  holdsAddresses,
  pickColumns,
  type Column,
} from './columns.ts';
import { NAME, TOTAL } from './headings.ts';
import { filledOf, readRows, type Row } from './rows.ts';

/** What the organiser has given and chosen. */
export interface GuestSource {
  text: string;
  /** The column to read, if they have overruled the one that was picked. */
  column?: number;
  /** What names with no @ are, where no heading says. */
  names?: NameKind | 'nobody';
}

export interface Invitee {
  line: number;
  /** An address, a Farcaster username with its @, or a name chosen in Blokaz. */
  text: string;
  /** The title of the column that it came from. */
  from: string;
  /** What the row calls them, if it has a column of names besides. */
  called?: string;
}

export interface Unread extends Pick<Invitee, 'line' | 'text'> {
  why: string;
}

export interface GuestList {
  guests: Invitee[];
  repeats: number;
  unread: Unread[];
  columns: Column[];
  /** The first name that needs `names` to be understood. */
  bareName?: string;
  /** Why the list cannot be used. */
  error?: string;
}

export const LONGEST_LIST = 1_000_000;
export const TOO_LONG = t('This list is over 1 MB. Keep only its column of names or addresses.');
const NOT_TEXT = t('This is not a plain text file. Save it as “CSV UTF-8”, or paste its cells.');

/** Where every cell is a guest, as in one line of them, this gives each a row of its own. */
function unfold(rows: Row[]): Row[] {
  const wordsOf = (row: Row): string[] =>
    filledOf(row).flatMap((cell) => (cell.split(' ').every(isMarked) ? cell.split(' ') : cell));
  const isOfOneKind = (words: string[]): boolean =>
    words.length === 1 || words.every(isAddressLike) || words.every((word) => word.startsWith('@'));
  const first = rows[0] ? wordsOf(rows[0]) : [];
  const isOneLine = rows.length === 1 && (first.length > 2 || !first.some(isMarked));
  if (!isOneLine && !rows.map(wordsOf).every(isOfOneKind)) return rows;
  return rows.flatMap((row) => wordsOf(row).map((word) => ({ line: row.line, cells: [word] })));
}

function read({ text, column, names }: GuestSource): GuestList {
  const list: GuestList = { guests: [], repeats: 0, unread: [], columns: [] };
  if (text.length > LONGEST_LIST) return { ...list, error: TOO_LONG };
  if (text.includes('\0')) return { ...list, error: NOT_TEXT };
  const { value: all, error } = readRows(text);
  if (!all) return { ...list, error };

  const at = findHeader(all);
  const header = all[at];
  const body = all.slice(at + 1).filter((row) => row.cells.join() !== header?.cells.join());
  const rows = header && filledOf(header).length > 1 ? body : unfold(body);
  list.columns = describeColumns(header, rows);
  const chosen = list.columns.filter(({ index }) => index === column);
  const picked = chosen.length > 0 ? chosen : pickColumns(list.columns);
  const calling = list.columns.find((one) => NAME.test(one.heading) && !picked.includes(one));

  /** Nothing but the organiser's word makes a first name stand for somebody's username. */
  function readFrom(from: Column, cell: string): Typed<string> {
    const isOpen = !from.names && !(holdsAddresses(from) && list.columns.length > 1);
    if (!isOpen || isMarked(cell)) return readCell(cell, from.names);
    if (!isNameLike(cell) || cell.includes('\ufffd')) return readCell(cell, 'blokaz');
    list.bareName ??= cell;
    return names && names !== 'nobody'
      ? readCell(cell, names)
      : { error: t('It is a name with no @.') };
  }

  const seen = new Set<string>();
  for (const row of rows) {
    const { line, cells } = row;
    const whole = filledOf(row).join(', ');
    if (TOTAL.test(whole) && !cells.some(isMarked)) {
      list.unread.push({ line, text: whole, why: t('It looks like a total.') });
      continue;
    }
    const readings = picked
      .filter(({ index }) => cells[index])
      .map((from) => ({ from, ...readFrom(from, cells[from.index]!) }));
    const { from, value, error: why } = readings.find((one) => one.value) ?? readings[0] ?? {};
    if (!value)
      list.unread.push({
        line,
        text: whole,
        why: why ?? t('It has no address or username in the column that is read.'),
      });
    else if (seen.has(value)) list.repeats++;
    else {
      seen.add(value);
      list.guests.push({
        line,
        text: value,
        from: from!.title,
        called: calling && cells[calling.index],
      });
    }
  }

  const { max } = TOURNAMENT_LIMITS.players;
  if (list.bareName && !names) list.error = t('Choose what its names are.');
  else if (seen.size === 0) list.error = t('Put somebody on the list.');
  else if (seen.size > max)
    list.error = t(
      'It has {count, plural, one {# guest} other {# guests}}, and the limit is {most, number}.',
      { count: seen.size, most: max },
    );
  return list;
}

/** A form asks on every render, and a long list takes a while to read. */
const readings = new WeakMap<GuestSource, GuestList>();

export function readGuestList(source: GuestSource): GuestList {
  if (!readings.has(source)) readings.set(source, read(source));
  return readings.get(source)!;
}
