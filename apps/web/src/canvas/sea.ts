import { BOARD_SIZE, createGrid, fleetCells, type Grid, type Ship } from '@blokaz/engine';
import { FRAME, toPixels, type Field, type Size } from './layout.ts';
import { STONE } from '@blokaz/look';
import { Sprites, traceCell } from './sprites.ts';
import { createSurface, type Pen } from './surface.ts';

/** One of a duel's two boards. Cells are `row * 9 + col`. */
export interface Sea {
  /** The ships that may be seen. */
  ships: readonly Ship[];
  hits: readonly number[];
  misses: readonly number[];
  /** The newest shot. It has no answer yet unless it is among the hits or the misses. */
  latest?: number;
  /** The index of a ship that is being dragged, and is off the board. */
  lifted?: number;
}

export interface SeaView {
  readonly field: Field;
  /** `over` draws on top of the board, as a dragged ship does. */
  show(sea: Sea, over?: (pen: Pen, sprites: Sprites) => void): void;
  destroy(): void;
}

export const SHIP_COLORS = [3, 5, 7];
const HIT_COLOR = 6;

export function gridOf({ ships, hits, lifted }: Sea): Grid {
  const grid = createGrid();
  ships.forEach((ship, index) => {
    for (const cell of index === lifted ? [] : fleetCells([ship])) grid[cell] = SHIP_COLORS[index]!;
  });
  for (const cell of hits) grid[cell] = grid[cell] ? STONE : HIT_COLOR;
  return grid;
}

function fit({ width, ratio }: Size): Field {
  const cell = toPixels(Math.max(4, width / (BOARD_SIZE + 2 * FRAME)), ratio);
  const margin = toPixels((width - BOARD_SIZE * cell) / 2, ratio);
  return { x: margin, y: margin, cell };
}

/** A cross for a hit, a dot for a miss and a frame for the newest shot, so that none needs colour. */
function drawMarks(pen: Pen, field: Field, { hits, misses, latest }: Sea): void {
  const mark = (cell: number, draw: () => void): void => {
    pen.save();
    pen.translate(
      field.x + (cell % BOARD_SIZE) * field.cell,
      field.y + Math.floor(cell / BOARD_SIZE) * field.cell,
    );
    pen.scale(field.cell, field.cell);
    draw();
    pen.restore();
  };
  Object.assign(pen, {
    strokeStyle: '#FFFFFF',
    fillStyle: '#94A3B8',
    lineCap: 'round',
    lineWidth: 0.13,
  });
  for (const cell of hits) mark(cell, () => pen.stroke(new Path2D('M.3 .26L.7 .66M.7 .26L.3 .66')));
  for (const cell of misses) mark(cell, () => pen.fill(new Path2D('M.5 .37a.13 .13 0 1 0 .001 0')));
  if (latest === undefined) return;
  mark(latest, () => {
    Object.assign(pen, { strokeStyle: '#FACC15', lineWidth: 0.08 });
    traceCell(pen, 0, 0, 1, 0.05);
    pen.stroke();
  });
}

/** Draws a duel board on a square canvas, and tells its parent the size of a cell as `--cell`. */
export function createSeaView(canvas: HTMLCanvasElement): SeaView {
  let field = fit({ width: 0, height: 0, ratio: 1 });
  let sprites = new Sprites(field, 1);
  let draw: ((pen: Pen) => void) | undefined;

  const surface = createSurface(
    canvas,
    (pen) => {
      draw?.(pen);
      return false;
    },
    (size) => {
      field = fit(size);
      sprites = new Sprites(field, size.ratio);
      canvas.parentElement!.style.setProperty('--cell', `${field.cell}px`);
    },
  );
  return {
    get field() {
      return field;
    },
    show(sea, over) {
      const grid = gridOf(sea);
      draw = (pen) => {
        sprites.board(pen, grid);
        drawMarks(pen, field, sea);
        over?.(pen, sprites);
      };
      surface.redraw();
    },
    destroy: surface.destroy,
  };
}
