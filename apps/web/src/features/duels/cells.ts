import { BOARD_SIZE } from '@blokaz/engine';
import { formatList } from '../../platform/format.ts';

export const FLEET_BLOCKS = 10;

export const COLUMNS = [...'ABCDEFGHI'];

/** A column's letter and a row's number, as in "C7". */
export function nameCell(cell: number): string {
  return `${COLUMNS[cell % BOARD_SIZE]}${Math.floor(cell / BOARD_SIZE) + 1}`;
}

export const listCells = (cells: readonly number[]): string =>
  formatList(cells.map(nameCell), 'unit');

/** The cell one step away, or the same cell at the board's edge. */
export function stepFrom(cell: number, [down, right]: readonly [number, number]): number {
  const row = Math.floor(cell / BOARD_SIZE) + down;
  const col = (cell % BOARD_SIZE) + right;
  const isInside = Math.min(row, col) >= 0 && Math.max(row, col) < BOARD_SIZE;
  return isInside ? row * BOARD_SIZE + col : cell;
}
