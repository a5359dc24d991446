import { Board, BOARD_SIZE, CELL_COUNT } from './board.ts';
import { keccak, type Hex } from './bytes.ts';
import type { ShapeDefinition } from './shapes.ts';

/** 81 colour ids, row by row: 0 for an empty cell, 1–8 for a filled one. */
export type Grid = Uint8Array;

export interface Lines {
  rows: number[];
  cols: number[];
}

const INDICES = Array.from({ length: BOARD_SIZE }, (_, index) => index);

function cellIndex(row: number, col: number): number {
  if (!(row in INDICES && col in INDICES)) {
    throw new RangeError(`Row ${row}, column ${col} is not on the board`);
  }
  return row * BOARD_SIZE + col;
}

export function createGrid(): Grid {
  return new Uint8Array(CELL_COUNT);
}

export function cloneGrid(grid: Grid): Grid {
  return grid.slice();
}

export function getCell(grid: Grid, row: number, col: number): number {
  return grid[cellIndex(row, col)]!;
}

export function setCell(grid: Grid, row: number, col: number, colorId: number): void {
  grid[cellIndex(row, col)] = colorId;
}

export function canPlace(grid: Grid, shape: ShapeDefinition, row: number, col: number): boolean {
  return Board.from(grid).fits(shape, row, col);
}

/** Whether any of the pieces fits anywhere. Empty slots are passed over. */
export function canPlaceAny(grid: Grid, pieces: readonly (ShapeDefinition | null)[]): boolean {
  const board = Board.from(grid);
  return pieces.some((piece) => piece !== null && board.fitsAnywhere(piece));
}

/** Paints the shape onto the grid and clears nothing. Throws if it does not fit. */
export function placeShape(
  grid: Grid,
  shape: ShapeDefinition,
  row: number,
  col: number,
  colorId: number = shape.colorId,
): void {
  if (!canPlace(grid, shape, row, col)) {
    throw new RangeError(`${shape.id} does not fit at row ${row}, column ${col}`);
  }
  for (const [down, right] of shape.cells) setCell(grid, row + down, col + right, colorId);
}

export function findFullLines(grid: Grid): Lines {
  const lines = Board.from(grid).fullLines();
  return {
    rows: INDICES.filter((row) => (lines >> row) & 1),
    cols: INDICES.filter((col) => (lines >> (BOARD_SIZE + col)) & 1),
  };
}

/** Empties the lines and returns how many filled cells went. A crossing counts once. */
export function clearLines(grid: Grid, { rows, cols }: Lines): number {
  const cells = INDICES.flatMap((along) => [
    ...rows.map((row) => cellIndex(row, along)),
    ...cols.map((col) => cellIndex(along, col)),
  ]);
  const filled = new Set(cells.filter((cell) => grid[cell] !== 0));
  for (const cell of filled) grid[cell] = 0;
  return filled.size;
}

/** keccak256 of which cells are filled, whatever their colours. */
export function gridHash(grid: Grid): Hex {
  return keccak(Board.from(grid).toBytes());
}
