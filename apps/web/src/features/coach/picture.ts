import {
  clearLines,
  cloneGrid,
  findFullLines,
  placeShape,
  type Grid,
  type Lines,
  type Move,
  type ShapeDefinition,
  type Tray,
} from '@blokaz/engine';

/** The board and trio at the start of a turn. */
export interface Dealt {
  grid: Grid;
  tray: Tray;
}

export interface Step extends Move {
  piece: ShapeDefinition;
  cleared: Lines;
}

/** What some moves do to a turn's board. */
export interface Picture {
  before: Grid;
  steps: Step[];
  after: Grid;
}

export function pictureOf({ grid, tray }: Dealt, moves: readonly Move[]): Picture {
  const after = cloneGrid(grid);
  const steps = moves.map((move) => {
    const piece = tray[move.pieceIndex]!;
    placeShape(after, piece, move.row, move.col);
    const cleared = findFullLines(after);
    clearLines(after, cleared);
    return { ...move, piece, cleared };
  });
  return { before: grid, steps, after };
}
