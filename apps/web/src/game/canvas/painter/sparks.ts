import { BOARD_SIZE } from '@blokaz/engine';
import { cellsOfLines, cellsOfPiece } from '../cells.ts';
import { easeOut } from '../easing.ts';
import { cornerOf, pieceCentre, type Point } from '../layout.ts';
import type { Mark, Placement, Scene } from '../scene.ts';
import { emptyShape, MARKS } from '../shapes.ts';
import type { Sprites } from '../sprites.ts';
import type { Pen } from '../surface.ts';

/** One small thing drawn over the board for a while. Its pen measures in cells from the board's corner. */
export interface Spark {
  /** In milliseconds after the move. */
  from: number;
  to: number;
  /** `progress` runs from 0 to 1. */
  draw(pen: Pen, progress: number, sprites: Sprites): void;
}

const CELLS = { x: 0, y: 0, cell: 1 };
/** How long a clear takes to travel one cell from the piece. */
const SWEEP_MS = 26;
const ICE_COLOR = '#cdeefd';

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** The corner of a square of side `side` in the middle of the cell at `at`. */
function inset({ x, y }: Point, side: number): Point {
  return { x: x + (1 - side) / 2, y: y + (1 - side) / 2 };
}

function drawLight(pen: Pen, sprites: Sprites, at: Point, side: number, alpha: number): void {
  pen.globalAlpha = alpha;
  sprites.stamp(pen, 'light', () => emptyShape('#ffffff'), inset(at, side), side);
}

function pulse(at: Point): Spark {
  return {
    from: 0,
    to: 170,
    draw: (pen, progress, sprites) =>
      drawLight(pen, sprites, at, 1 + 0.16 * progress, 0.55 * (1 - progress)),
  };
}

/** A cleared block waits until the sweep of the clear reaches it, swells, and shrinks to nothing. */
function burst(at: Point, colorId: number, delay: number, mayFlash: boolean): Spark {
  const to = delay + 190;
  return {
    from: 0,
    to,
    draw(pen, progress, sprites) {
      const gone = Math.max(0, (progress * to - delay) / (to - delay));
      const side = 1 + 1.1 * gone - 2.1 * gone ** 2;
      sprites.block(pen, colorId, inset(at, side), side);
      if (mayFlash) drawLight(pen, sprites, at, side, Math.min(0.85, 0.3 + 2.5 * gone));
    },
  };
}

/** A chip that is thrown, tumbles and falls. `speed` is in cells, and a numeric `color` is a block's colour id. */
function chip(at: Point, speed: Point, color: number | string, from: number, lasts: number): Spark {
  const size = between(0.17, 0.32);
  const spin = between(5, 13);
  return {
    from,
    to: from + lasts,
    draw(pen, progress, { palette }) {
      const side = size * (1 - progress ** 3);
      const flown = easeOut(progress);
      const height = side * (0.3 + 0.7 * Math.abs(Math.cos(spin * progress)));
      pen.fillStyle = typeof color === 'number' ? palette.blocks[color]! : color;
      const fallen = ((progress * lasts) / 480) ** 2;
      pen.fillRect(
        at.x + speed.x * flown - side / 2,
        at.y + speed.y * flown + fallen,
        side,
        height,
      );
    },
  };
}

function shatter({ x, y }: Point, color: number | string, delay: number, count: number): Spark[] {
  return Array.from({ length: count }, () => {
    const speed = { x: between(-1.1, 1.1), y: between(-1.4, 0.4) };
    return chip({ x: x + 0.5, y: y + 0.5 }, speed, color, delay + 60, between(380, 520));
  });
}

/** A gem leaps from its cell, and flies up to the goal. */
function flight(at: Point, mark: Mark, delay: number): Spark {
  const to = delay + 620;
  return {
    from: 0,
    to,
    draw(pen, progress, sprites) {
      const time = Math.max(0, (progress * to - delay) / (to - delay));
      const way = 2.2 * time ** 3 - 1.2 * time ** 2;
      const side = 1 + 0.7 * Math.sin(Math.PI * time);
      const now = { x: at.x + (2 - at.x) * time ** 3, y: at.y - (at.y + 1.4) * way };
      sprites.stamp(pen, mark, () => MARKS[mark], inset(now, side), side);
    },
  };
}

function delayOf({ piece, row, col }: Placement, at: Point): number {
  const centre = pieceCentre(CELLS, piece, row, col);
  return SWEEP_MS * Math.hypot(at.x + 0.5 - centre.x, at.y + 0.5 - centre.y);
}

/** The sparks of a landing piece, and of its lines clearing outward from it. `marks` are from before the move. */
export function sparksOf(placement: Placement, marks: Scene['marks'], mayFlash: boolean): Spark[] {
  const { piece, lines, gridBefore } = placement;
  const cleared = cellsOfLines(lines).map((cell) => {
    const at = cornerOf(CELLS, cell);
    return { cell, at, delay: delayOf(placement, at), mark: marks?.get(cell) };
  });
  const landed = mayFlash && cleared.length === 0 ? cellsOfPiece(piece, placement) : [];
  return [
    ...landed.map((cell) => pulse(cornerOf(CELLS, cell))),
    ...cleared.map(({ at, delay }) => burst(at, piece.colorId, delay, mayFlash)),
    ...cleared.flatMap(({ cell, at, delay, mark }) => {
      if (mark === 'gem') return flight(at, mark, delay);
      if (mark) return shatter(at, ICE_COLOR, delay, 7);
      return shatter(at, gridBefore[cell] || piece.colorId, delay, 3);
    }),
  ];
}

/** A ring of small blocks runs from the last piece across the empty board. */
export function rainbow(placement: Placement): Spark[] {
  return Array.from({ length: BOARD_SIZE ** 2 }, (_, cell) => {
    const at = cornerOf(CELLS, cell);
    const delay = delayOf(placement, at);
    const colorId = 1 + (Math.round(delay / SWEEP_MS) % 8);
    const from = 260 + 2.2 * delay;
    return {
      from,
      to: from + 300,
      draw(pen, progress, sprites) {
        const side = 0.66 * Math.sin(Math.PI * progress);
        sprites.block(pen, colorId, inset(at, side), side);
      },
    };
  });
}

/** From both lower corners of the board. */
export function confetti(): Spark[] {
  return Array.from({ length: 64 }, (_, index) => {
    const side = index % 2;
    const speed = { x: between(0.5, 6) * (side ? -1 : 1), y: -between(5, 11) };
    const at = { x: side * BOARD_SIZE, y: BOARD_SIZE };
    return chip(at, speed, 1 + ((index >> 1) % 8), between(80, 260), between(900, 1300));
  });
}
