import { BOARD_SIZE, type ShapeDefinition } from '@blokaz/engine';
import { FRAME, type Field, type Point } from './layout.ts';
import type { Palette } from './palette.ts';
import { blockShape, emptyShape, type Shape } from './shapes.ts';
import type { Pen } from './surface.ts';

/** Draws shapes in the cell of side `side` whose corner is at `x`, `y`. */
export function drawShapes(pen: Pen, shapes: Shape[], x: number, y: number, side: number): void {
  pen.save();
  pen.transform(side / 10, 0, 0, side / 10, x, y);
  pen.lineCap = pen.lineJoin = 'round';
  for (const [path, color, width] of shapes) {
    pen.fillStyle = pen.strokeStyle = color;
    pen.lineWidth = width ?? 1;
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
  pen.restore();
}

/** Draws cells from cached pictures. Make a new instance when the size or the theme changes. */
export class Sprites {
  readonly field: Field;
  readonly ratio: number;
  readonly palette: Palette;
  readonly #pictures = new Map<string, OffscreenCanvas>();

  constructor(field: Field, ratio: number, palette: Palette) {
    this.field = field;
    this.ratio = ratio;
    this.palette = palette;
  }

  /** Draws the picture called `name`, which is made from `shapesOf` the first time. */
  stamp(
    pen: Pen,
    name: string,
    shapesOf: () => Shape[],
    { x, y }: Point,
    side = this.field.cell,
  ): void {
    let picture = this.#pictures.get(name);
    if (!picture) {
      const pixels = Math.round(this.field.cell * this.ratio);
      this.#pictures.set(name, (picture = new OffscreenCanvas(pixels, pixels)));
      drawShapes(picture.getContext('2d')!, shapesOf(), 0, 0, pixels);
    }
    pen.drawImage(picture, x, y, side, side);
  }

  block(pen: Pen, colorId: number, at: Point, side?: number): void {
    const { face, blocks } = this.palette;
    this.stamp(
      pen,
      `block ${colorId}`,
      () => blockShape(face, colorId, blocks[colorId]!),
      at,
      side,
    );
  }

  /** An empty cell. Empty cells alternate between two shades by `index`. */
  empty(pen: Pen, index: number, at: Point): void {
    const color = this.palette.empty[index % 2]!;
    this.stamp(pen, color, () => emptyShape(color), at);
  }

  piece(pen: Pen, piece: ShapeDefinition, centre: Point, colorId: number = piece.colorId): void {
    const { cell } = this.field;
    for (const [row, col] of piece.cells) {
      const x = centre.x + (col - piece.width / 2) * cell;
      this.block(pen, colorId, { x, y: centre.y + (row - piece.height / 2) * cell });
    }
  }

  /** The board's background and border. */
  frame(pen: Pen): void {
    const { x, y, cell } = this.field;
    const width = FRAME * cell;
    const side = (BOARD_SIZE + 2 * FRAME) * cell;
    pen.fillStyle = this.palette.frame;
    pen.beginPath();
    pen.roundRect(x - width, y - width, side, side, cell / 5 + width);
    pen.fill();
  }
}
