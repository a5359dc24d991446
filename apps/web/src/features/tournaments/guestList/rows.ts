import Papa from 'papaparse';
import type { Typed } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';
import { clean } from './cells.ts';

export interface Row {
  line: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];

/** Parses rows with whichever delimiter splits the most of them. A title row would mislead Papa Parse's own guess. */
export function readRows(typed: string): Typed<Row[]> {
  const text = typed.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const parted = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: 50 });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    // Of two that split as many rows, the one that makes more cells is the delimiter, and the other is in the text.
    return widths.length + widths.reduce((sum, width) => sum + width, 0) / 10_000;
  });
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: DELIMITERS[parted.indexOf(Math.max(...parted))]!,
  });

  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join().split('\n').length;
    return { line, cells: cells.map(clean) };
  });
  if (errors[0])
    return {
      error: t(
        'Line {line} has a quotation mark with no partner, which hides the lines after it. Remove it.',
        { line: rows[errors[0].row!]!.line },
      ),
    };
  return {
    value: rows.filter(({ cells }) => cells.some(Boolean) && !/^sep=|^#\s/i.test(cells[0]!)),
  };
}

export const filledOf = ({ cells }: Row): string[] => cells.filter(Boolean);
