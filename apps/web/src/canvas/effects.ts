import { BOARD_SIZE, getCell } from '@blokaz/engine';
import { easeOut, spring } from './easing.ts';
import { cellsOfLines, cornersOfPiece } from './ghost.ts';
import { pieceCentre, type Layout, type Point } from './layout.ts';
import { blockColor, FONT, INK } from '@blokaz/look';
import type { Placement } from './scene.ts';
import { traceCell, type Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

/** Something drawn over the board for a while. It never changes the game or holds up input. */
export interface Effect {
  duration: number;
  /** `progress` runs from 0 to 1. */
  draw(pen: Pen, progress: number, layout: Layout, sprites: Sprites): void;
}

function drawLabel(
  pen: Pen,
  text: string,
  at: Point,
  size: number,
  scale: number,
  color: string,
): void {
  // Scaling the pen keeps one font size, whose glyphs the browser has already shaped.
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  pen.font = `700 ${Math.round(size)}px ${FONT}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = INK;
  pen.fillText(text, size / 24, size / 12);
  pen.fillStyle = color;
  pen.fillText(text, 0, 0);
}

function snapPulse(placement: Placement): Effect {
  return {
    duration: 150,
    draw(pen, progress, layout) {
      pen.globalAlpha = 0.6 * (1 - progress);
      pen.fillStyle = '#FFFFFF';
      for (const { x, y } of cornersOfPiece(layout, placement.piece, placement)) {
        traceCell(pen, x, y, layout.cell, 0.04 - 0.1 * progress);
        pen.fill();
      }
    },
  };
}

function lineFlash({ lines, piece, gridBefore }: Placement): Effect {
  const cells = cellsOfLines(lines);
  return {
    duration: 300,
    draw(pen, progress, { x, y, cell }, sprites) {
      const side = cell * (1 - progress ** 2);
      const inset = (cell - side) / 2;
      pen.globalAlpha = 1 - progress ** 2;
      for (const { row, col } of cells) {
        const left = x + col * cell;
        const top = y + row * cell;
        sprites.block(pen, piece.colorId, left + inset, top + inset, side);
        // Each block throws one spark of the colour it had, at an angle of its own.
        const angle = (row * BOARD_SIZE + col) * 2.4;
        const flight = easeOut(progress) * cell * 1.1;
        const spark = cell * 0.2 * (1 - progress / 2);
        pen.fillStyle = blockColor(getCell(gridBefore, row, col) || piece.colorId);
        pen.fillRect(
          left + cell * 0.4 + Math.cos(angle) * flight,
          top + cell * 0.4 + Math.sin(angle) * flight,
          spark,
          spark,
        );
      }
      pen.globalAlpha = Math.max(0, 0.85 - progress * 2);
      pen.fillStyle = '#FFFFFF';
      for (const row of lines.rows) pen.fillRect(x, y + row * cell, BOARD_SIZE * cell, cell);
      for (const col of lines.cols) pen.fillRect(x + col * cell, y, cell, BOARD_SIZE * cell);
    },
  };
}

function flyingPoints({ piece, row, col, scoreEvent }: Placement): Effect {
  return {
    duration: 400,
    draw(pen, progress, layout) {
      const { x, y, cell } = layout;
      const from = pieceCentre(layout, piece, row, col);
      const at = {
        x: Math.max(x + cell, Math.min(x + (BOARD_SIZE - 1) * cell, from.x)),
        y: Math.max(y, from.y - easeOut(progress) * cell * 1.3),
      };
      pen.globalAlpha = 1 - progress ** 4;
      const size = cell * (scoreEvent.linesCleared > 0 ? 0.8 : 0.5);
      drawLabel(pen, `+${scoreEvent.totalPoints}`, at, size, 1, '#FFFFFF');
    },
  };
}

function comboPop({ scoreEvent, row }: Placement): Effect {
  const { newComboStreak, linesCleared } = scoreEvent;
  const text = newComboStreak > 1 ? `Combo ×${newComboStreak}` : `${linesCleared} lines!`;
  return {
    duration: 500,
    draw(pen, progress, { x, y, cell }) {
      // One row high, in the half of the board that the points are not flying through.
      const at = { x: x + 4.5 * cell, y: y + (row < 4 ? 6.5 : 1.5) * cell };
      pen.globalAlpha = 1 - progress ** 6;
      drawLabel(pen, text, at, cell, spring(Math.min(1, progress * 2.5)), blockColor(1));
    },
  };
}

export function effectsOf(placement: Placement): Effect[] {
  const { linesCleared, newComboStreak } = placement.scoreEvent;
  return [
    snapPulse(placement),
    ...(linesCleared > 0 ? [lineFlash(placement)] : []),
    flyingPoints(placement),
    ...(linesCleared > 1 || newComboStreak > 1 ? [comboPop(placement)] : []),
  ];
}
