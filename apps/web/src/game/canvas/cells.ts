import {
  BOARD_SIZE,
  cloneGrid,
  findFullLines,
  placeShape,
  type Lines,
  type ShapeDefinition,
} from '@blokaz/engine';
import type { Mark, Scene } from './scene.ts';
import type { Ghost } from './snap.ts';

const STEPS = [...Array(BOARD_SIZE).keys()];

/** All that decides how one cell is drawn. Colour id 0 is no block. */
export interface CellLook {
  colorId: number;
  /** The colour of the piece that will clear this cell's line. */
  litBy?: number;
  mark?: Mark;
  /** The colour of the piece that would land here, if it fits. */
  ghost?: number | 'illegal';
}

/** A piece held over the board, or one that has landed and whose move has not reached the game yet. */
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
  const across = rows.flatMap((row) => STEPS.map((col) => row * BOARD_SIZE + col));
  const down = cols.flatMap((col) => STEPS.map((row) => row * BOARD_SIZE + col));
  return [...new Set([...across, ...down])];
}

export function looksOf({ grid, marks }: Pick<Scene, 'grid' | 'marks'>, aim?: Aim): CellLook[] {
  const looks = Array.from(grid, (colorId, cell): CellLook => ({
    colorId,
    mark: marks?.get(cell),
  }));
  if (!aim) return looks;
  const { piece, ghost, hasLanded } = aim;
  for (const cell of cellsOfPiece(piece, ghost)) {
    if (hasLanded) looks[cell]!.colorId = piece.colorId;
    else looks[cell]!.ghost = ghost.isLegal ? piece.colorId : 'illegal';
  }
  if (!ghost.isLegal) return looks;
  const after = cloneGrid(grid);
  placeShape(after, piece, ghost.row, ghost.col);

  for (const cell of cellsOfLines(findFullLines(after))) looks[cell]!.litBy = piece.colorId;
  return looks;
}

export function isSameLook(one: CellLook, other: CellLook | undefined): boolean {
  return (
    one.colorId === other?.colorId &&
    one.litBy === other.litBy &&
    one.mark === other.mark &&
    one.ghost === other.ghost
  );
}
