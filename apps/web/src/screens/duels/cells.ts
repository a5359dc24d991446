import { BOARD_SIZE } from '@blokaz/engine';

export const FLEET_BLOCKS = 10;

/** A column's letter and a row's number, as in "C7". */
export function nameCell(cell: number): string {
  return `${'ABCDEFGHI'[cell % BOARD_SIZE]}${Math.floor(cell / BOARD_SIZE) + 1}`;
}
