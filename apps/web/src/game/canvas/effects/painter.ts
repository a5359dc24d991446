// A web worker that paints the sparks, so that they never delay the page's next move.
import { BOARD_SIZE } from '@blokaz/engine';
import type { Palette } from '../palette.ts';
import type { Placement, Scene } from '../scene.ts';
import { Sprites } from '../sprites.ts';
import { confetti, rainbow, sparksOf, type Spark } from './sparks.ts';

export type Order =
  | { canvas: OffscreenCanvas }
  /** The canvas reaches `spill` cells past the board on each side. */
  | { cell: number; ratio: number; spill: number; palette: Palette }
  | {
      placement: Placement;
      marks: Scene['marks'];
      mayFlash: boolean;
      isEmpty: boolean;
      isFeast: boolean;
    };

let pen: OffscreenCanvasRenderingContext2D;
let sprites: Sprites | undefined;
let sparks: { spark: Spark; since: number }[] = [];
let frame = 0;

function draw(): void {
  const now = performance.now();
  sparks = sparks.filter(({ spark, since }) => now - since < spark.to);
  pen.clearRect(-1, -1, BOARD_SIZE + 2, BOARD_SIZE + 2);
  for (const { spark, since } of sparks) {
    const progress = (now - since - spark.from) / (spark.to - spark.from);
    pen.globalAlpha = 1;
    if (progress >= 0 && sprites) spark.draw(pen, progress, sprites);
  }
  frame = sparks.length > 0 ? requestAnimationFrame(draw) : 0;
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if ('canvas' in order) pen = order.canvas.getContext('2d')!;
  else if ('palette' in order) {
    const { cell, ratio, spill, palette } = order;
    const pixels = cell * ratio;
    pen.canvas.width = pen.canvas.height = Math.round((BOARD_SIZE + 2 * spill) * pixels);
    pen.setTransform(pixels, 0, 0, pixels, spill * pixels, spill * pixels);
    sprites = new Sprites({ x: 0, y: 0, cell }, ratio, palette);
  } else {
    const { placement, marks, mayFlash, isEmpty, isFeast } = order;
    const added = [
      sparksOf(placement, marks, mayFlash),
      isEmpty ? rainbow(placement) : [],
      isFeast ? confetti() : [],
    ];
    const since = performance.now();
    sparks.push(...added.flat().map((spark) => ({ spark, since })));
    frame ||= requestAnimationFrame(draw);
  }
});
