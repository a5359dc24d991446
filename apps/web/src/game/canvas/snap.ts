import { BOARD_SIZE, canPlace, type Grid, type ShapeDefinition } from '@blokaz/engine';
import type { Field, Point } from './layout.ts';

/** Where a piece would land. */
export interface Ghost {
  row: number;
  col: number;
  isLegal: boolean;
}

/** A drop this many cells from a legal spot still lands on it. */
const FORGIVENESS = 0.9;

export function ghostAt(grid: Grid, piece: ShapeDefinition, row: number, col: number): Ghost {
  const inside = {
    row: Math.max(0, Math.min(BOARD_SIZE - piece.height, row)),
    col: Math.max(0, Math.min(BOARD_SIZE - piece.width, col)),
  };
  return { ...inside, isLegal: canPlace(grid, piece, inside.row, inside.col) };
}

function nearestLegal(ghosts: Ghost[], distance: (ghost: Ghost) => number): Ghost | undefined {
  return ghosts.filter((ghost) => ghost.isLegal).sort((a, b) => distance(a) - distance(b))[0];
}

/** The ghost of a piece held with its middle at `centre`, or `null` away from the board. */
export function snap(
  field: Field,
  grid: Grid,
  piece: ShapeDefinition,
  centre: Point,
): Ghost | null {
  const row = (centre.y - field.y) / field.cell - piece.height / 2;
  const col = (centre.x - field.x) / field.cell - piece.width / 2;
  const distance = (ghost: Ghost): number => Math.hypot(ghost.row - row, ghost.col - col);
  const near = [Math.floor(row), Math.ceil(row)]
    .flatMap((r) => [Math.floor(col), Math.ceil(col)].map((c) => ghostAt(grid, piece, r, c)))
    .filter((ghost) => distance(ghost) <= FORGIVENESS);
  if (near.length === 0) return null;
  return nearestLegal(near, distance) ?? ghostAt(grid, piece, Math.round(row), Math.round(col));
}

/** The ghost for a tap: of the ways to cover the tapped cell, the one most centred on the tap. */
export function aim(field: Field, grid: Grid, piece: ShapeDefinition, tap: Point): Ghost {
  const y = (tap.y - field.y) / field.cell;
  const x = (tap.x - field.x) / field.cell;
  const row = y - piece.height / 2;
  const col = x - piece.width / 2;
  const centred = ghostAt(grid, piece, Math.round(row), Math.round(col));
  const covering = piece.cells.map(([down, right]) =>
    ghostAt(grid, piece, Math.floor(y) - down, Math.floor(x) - right),
  );
  const distance = (ghost: Ghost): number => Math.hypot(ghost.row - row, ghost.col - col);
  return nearestLegal([centred, ...covering], distance) ?? centred;
}
