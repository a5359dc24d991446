import { BOARD_SIZE, cloneGrid, findFullLines, placeShape } from '@blokaz/engine';
import type { Grid, Lines, ShapeDefinition } from '@blokaz/engine';
import type { Field, Point } from './layout.ts';
import type { Ghost } from './snap.ts';
import { traceCell, type Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

export function cornersOfPiece(
  field: Field,
  piece: ShapeDefinition,
  at: { row: number; col: number },
): Point[] {
  return piece.cells.map(([down, right]) => ({
    x: field.x + (at.col + right) * field.cell,
    y: field.y + (at.row + down) * field.cell,
  }));
}

export function cellsOfLines({ rows, cols }: Lines): { row: number; col: number }[] {
  const cells = [];
  for (let row = 0; row < BOARD_SIZE; row++) {
    for (let col = 0; col < BOARD_SIZE; col++) {
      if (rows.includes(row) || cols.includes(col)) cells.push({ row, col });
    }
  }
  return cells;
}

/** Lights the lines that this drop would clear, in the piece's colour. */
export function drawPromisedLines(
  pen: Pen,
  field: Field,
  sprites: Sprites,
  grid: Grid,
  piece: ShapeDefinition,
  ghost: Ghost,
): void {
  const after = cloneGrid(grid);
  placeShape(after, piece, ghost.row, ghost.col);
  const lines = findFullLines(after);
  const { x, y, cell } = field;
  for (const { row, col } of cellsOfLines(lines)) {
    sprites.block(pen, piece.colorId, x + col * cell, y + row * cell, cell);
  }
  const side = BOARD_SIZE * cell;
  pen.beginPath();
  for (const row of lines.rows) pen.roundRect(x, y + row * cell, side, cell, cell / 4);
  for (const col of lines.cols) pen.roundRect(x + col * cell, y, cell, side, cell / 4);
  pen.fillStyle = '#FFFFFF38';
  pen.fill();
  pen.strokeStyle = '#FFFFFF';
  pen.lineWidth = cell / 18;
  pen.stroke();
}

/** A legal ghost is a pale block in a solid outline. An illegal one is darkened and crossed out. */
export function drawGhost(
  pen: Pen,
  field: Field,
  sprites: Sprites,
  piece: ShapeDefinition,
  ghost: Ghost,
): void {
  const { cell } = field;
  pen.lineWidth = cell / 18;
  pen.lineCap = 'round';
  for (const { x, y } of cornersOfPiece(field, piece, ghost)) {
    traceCell(pen, x, y, cell, 0.06);
    if (ghost.isLegal) {
      pen.globalAlpha = 0.55;
      sprites.block(pen, piece.colorId, x, y, cell);
      pen.globalAlpha = 1;
      pen.strokeStyle = '#FFFFFF';
    } else {
      pen.fillStyle = '#0A102099';
      pen.fill();
      pen.beginPath();
      for (const [from, to] of [
        [0.3, 0.7],
        [0.7, 0.3],
      ] as const) {
        pen.moveTo(x + from * cell, y + 0.3 * cell);
        pen.lineTo(x + to * cell, y + 0.7 * cell);
      }
      pen.strokeStyle = '#FECDD3';
    }
    pen.stroke();
  }
}
