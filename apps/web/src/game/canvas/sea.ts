import { BOARD_SIZE, createGrid, fleetCells, type Grid, type Ship } from '@blokaz/engine';
import { drawBoard } from './board.ts';
import { looksOf } from './cells.ts';
import { cornerOf, FRAME, toPixels, type Field, type Size } from './layout.ts';
import { readPalette, STONE } from './palette.ts';
import { outlineShape, type Shape } from './shapes.ts';
import { Sprites } from './sprites.ts';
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
function drawMarks(pen: Pen, sprites: Sprites, { hits, misses, latest }: Sea): void {
  const { field, palette } = sprites;
  const mark = (cells: readonly number[], name: string, shapes: Shape[]): void =>
    cells.forEach((cell) => sprites.stamp(pen, name, () => shapes, cornerOf(field, cell)));
  mark(hits, 'hit', [['M3 2.6l4 4M7 2.6l-4 4', '#ffffff', 1.3]]);
  mark(misses, 'miss', [['M5 5h.01', palette.blocks[STONE]!, 2.8]]);
  mark(latest === undefined ? [] : [latest], 'latest', outlineShape(palette.line));
}

/** Draws a duel board on a square canvas, and tells its parent the size of a cell as `--cell`. */
export function createSeaView(canvas: HTMLCanvasElement): SeaView {
  let field = fit({ width: 0, height: 0, ratio: 1 });
  let sprites: Sprites;
  let draw: ((pen: Pen) => void) | undefined;

  const surface = createSurface(
    canvas,
    (pen) => draw?.(pen),
    (size) => {
      field = fit(size);
      sprites = new Sprites(field, size.ratio, readPalette(canvas));
      canvas.parentElement!.style.setProperty('--cell', `${field.cell}px`);
    },
  );
  return {
    get field() {
      return field;
    },
    show(sea, over) {
      const looks = looksOf({ grid: gridOf(sea) });
      draw = (pen) => {
        pen.clearRect(0, 0, canvas.width, canvas.height);
        drawBoard(pen, sprites, looks);
        drawMarks(pen, sprites, sea);
        over?.(pen, sprites);
      };
      surface.redraw();
    },
    destroy: surface.destroy,
  };
}
