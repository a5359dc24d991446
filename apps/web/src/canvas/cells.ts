import { BOARD_SIZE, cloneGrid, findFullLines, placeShape } from '@blokaz/engine';
import type { Lines, ShapeDefinition } from '@blokaz/engine';
import type { Mark, Scene } from './scene.ts';
import type { Ghost } from './snap.ts';

/** All that decides how one cell is drawn. */
export interface CellLook {
  /** 0 for no block. */
  colorId: number;
  ghost?: 'legal' | 'illegal';
  /** The cell is in a line that the piece will clear. */
  isLit?: boolean;
  mark?: Mark;
}

/** A piece over the board, or on it if it has landed and the game has yet to hear of that. */
export interface Aim {
  piece: ShapeDefinition;
  ghost: Ghost;
  hasLanded?: boolean;
}

/** Cells are numbered `row * 9 + col`. */
export function cellsOfPiece(piece: ShapeDefinition, at: { row: number; col: number }): number[] {
  return piece.cells.map(([down, right]) => (at.row + down) * BOARD_SIZE + at.col + right);
}

export function cellsOfLines({ rows, cols }: Lines): number[] {
  return [...Array(BOARD_SIZE ** 2).keys()].filter(
    (cell) => rows.includes(Math.floor(cell / BOARD_SIZE)) || cols.includes(cell % BOARD_SIZE),
  );
}

export function looksOf({ grid, marks }: Pick<Scene, 'grid' | 'marks'>, aim?: Aim): CellLook[] {
  const looks = Array.from(grid, (colorId, cell): CellLook => ({
    colorId,
    mark: marks?.get(cell),
  }));
  if (!aim) return looks;
  const { piece, ghost, hasLanded } = aim;
  for (const cell of cellsOfPiece(piece, ghost)) {
    if (ghost.isLegal) looks[cell]!.colorId = piece.colorId;
    if (!hasLanded) looks[cell]!.ghost = ghost.isLegal ? 'legal' : 'illegal';
  }
  if (!ghost.isLegal) return looks;
  const after = cloneGrid(grid);
  placeShape(after, piece, ghost.row, ghost.col);
  for (const cell of cellsOfLines(findFullLines(after)))
    Object.assign(looks[cell]!, { colorId: piece.colorId, isLit: true });
  return looks;
}

export function isSameLook(one: CellLook, other: CellLook | undefined): boolean {
  return (
    one.colorId === other?.colorId &&
    one.ghost === other.ghost &&
    one.isLit === other.isLit &&
    one.mark === other.mark
  );
}
