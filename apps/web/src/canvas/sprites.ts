import { BOARD_SIZE, type Grid, type ShapeDefinition } from '@blokaz/engine';
import { FRAME, type Field, type Point } from './layout.ts';
import { blockColor, EMPTY_COLORS, FRAME_COLOR } from '@blokaz/look';
import type { Pen } from './surface.ts';

const GAP = 0.04;
const RADIUS = 0.2;

/** Starts a path round the cell whose corner is at `x`, `y`. */
export function traceCell(pen: Pen, x: number, y: number, cell: number, inset = GAP): void {
  const side = cell * (1 - 2 * inset);
  pen.beginPath();
  pen.roundRect(x + cell * inset, y + cell * inset, side, side, cell * RADIUS);
}

function createPen(side: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = Math.max(1, Math.round(side));
  return canvas.getContext('2d')!;
}

function paintBlock(colorId: number, side: number): HTMLCanvasElement {
  const pen = createPen(side);
  const fill = (
    style: string | CanvasGradient,
    ...box: [number, number, number, number, number]
  ): void => {
    pen.fillStyle = style;
    pen.beginPath();
    pen.roundRect(box[0], box[1], box[2], box[3], box[4]);
    pen.fill();
  };
  pen.scale(pen.canvas.width, pen.canvas.width);
  const full = 1 - 2 * GAP;
  const shine = pen.createLinearGradient(0, 0, 0, 1);
  shine.addColorStop(0, '#FFFFFF66');
  shine.addColorStop(0.6, '#FFFFFF00');

  // A dark lip below, a lit face, a sunken middle and a glint.
  fill(blockColor(colorId), GAP, GAP, full, full, RADIUS);
  fill('#00000059', GAP, GAP, full, full, RADIUS);
  fill(blockColor(colorId), GAP, GAP, full, full - 0.1, RADIUS);
  fill(shine, GAP, GAP, full, full - 0.1, RADIUS);
  fill(blockColor(colorId), 0.17, 0.17, 0.66, 0.57, 0.12);
  fill('#FFFFFF99', 0.23, 0.23, 0.22, 0.08, 0.04);
  return pen.canvas;
}

/** Draws blocks and boards from pictures made once. Make a new one when the canvas resizes. */
export class Sprites {
  readonly #field: Field;
  readonly #ratio: number;
  readonly #blocks = new Map<number, HTMLCanvasElement>();
  #board: { grid: Grid; picture: HTMLCanvasElement } | undefined;
  #emptyBoard: HTMLCanvasElement | undefined;

  constructor(field: Field, ratio: number) {
    this.#field = field;
    this.#ratio = ratio;
  }

  /** Draws a block of side `side`, from the sprite made for cells of side `natural`. */
  block(
    pen: Pen,
    colorId: number,
    x: number,
    y: number,
    side: number,
    natural = this.#field.cell,
  ): void {
    const pixels = Math.round(natural * this.#ratio);
    const key = pixels * 16 + colorId;
    let sprite = this.#blocks.get(key);
    if (!sprite) this.#blocks.set(key, (sprite = paintBlock(colorId, pixels)));
    pen.drawImage(sprite, this.#align(x), this.#align(y), side, side);
  }

  /** Draws a piece round `centre`. Its cells are `cell` apart, and its blocks `fill` of that. */
  piece(
    pen: Pen,
    piece: ShapeDefinition,
    centre: Point,
    cell: number,
    { colorId = piece.colorId, natural = this.#field.cell, fill = 1 } = {},
  ): void {
    const x = centre.x - ((piece.width - (1 - fill)) * cell) / 2;
    const y = centre.y - ((piece.height - (1 - fill)) * cell) / 2;
    for (const [row, col] of piece.cells) {
      this.block(pen, colorId, x + col * cell, y + row * cell, cell * fill, natural);
    }
  }

  /** Draws the frame, the empty cells and the grid's blocks. A changed grid must be a new array. */
  board(pen: Pen, grid: Grid): void {
    const { x, y, cell } = this.#field;
    const frame = this.#align(FRAME * cell);
    const side = BOARD_SIZE * cell + 2 * frame;
    if (this.#board?.grid !== grid) {
      this.#emptyBoard ??= this.#paintEmptyBoard(side, frame);
      const layer = this.#board?.picture.getContext('2d') ?? createPen(side * this.#ratio);
      layer.setTransform(this.#ratio, 0, 0, this.#ratio, 0, 0);
      layer.clearRect(0, 0, side, side);
      layer.drawImage(this.#emptyBoard, 0, 0, side, side);
      grid.forEach((colorId, index) => {
        const left = frame + (index % BOARD_SIZE) * cell;
        const top = frame + Math.floor(index / BOARD_SIZE) * cell;
        if (colorId !== 0) this.block(layer, colorId, left, top, cell);
      });
      this.#board = { grid, picture: layer.canvas };
    }
    pen.drawImage(this.#board.picture, x - frame, y - frame, side, side);
  }

  #paintEmptyBoard(side: number, frame: number): HTMLCanvasElement {
    const { cell } = this.#field;
    const pen = createPen(side * this.#ratio);
    pen.scale(this.#ratio, this.#ratio);
    pen.fillStyle = FRAME_COLOR;
    pen.roundRect(0, 0, side, side, cell * RADIUS + frame);
    pen.fill();
    for (let row = 0; row < BOARD_SIZE; row++) {
      for (let col = 0; col < BOARD_SIZE; col++) {
        pen.fillStyle = EMPTY_COLORS[(row + col) % 2]!;
        traceCell(pen, frame + col * cell, frame + row * cell, cell);
        pen.fill();
      }
    }
    return pen.canvas;
  }

  #align(length: number): number {
    return Math.round(length * this.#ratio) / this.#ratio;
  }
}
