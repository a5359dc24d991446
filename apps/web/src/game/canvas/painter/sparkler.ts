import { BOARD_SIZE } from '@blokaz/engine';
import type { Sprites } from '../sprites.ts';
import { SPILL, type Burst } from './orders.ts';
import { confetti, rainbow, sparksOf, type Spark } from './sparks.ts';

/** Makes the function that plays a move's sparks on a canvas that lies over the board. */
export function createSparkler(canvas: OffscreenCanvas): (burst: Burst, sprites: Sprites) => void {
  const pen = canvas.getContext('2d')!;
  let sprites: Sprites;
  let sparks: { spark: Spark; since: number }[] = [];
  let frame = 0;

  function draw(): void {
    const now = performance.now();
    sparks = sparks.filter(({ spark, since }) => now - since < spark.to);
    pen.clearRect(-1, -1, BOARD_SIZE + 2, BOARD_SIZE + 2);
    for (const { spark, since } of sparks) {
      const progress = (now - since - spark.from) / (spark.to - spark.from);
      pen.globalAlpha = 1;
      if (progress >= 0) spark.draw(pen, progress, sprites);
    }
    frame = sparks.length > 0 ? requestAnimationFrame(draw) : 0;
  }

  return ({ placement, marks, mayFlash, isEmpty, isFeast }, current) => {
    if (sprites !== current) {
      sprites = current;
      const pixels = sprites.field.cell * sprites.ratio;
      canvas.width = canvas.height = Math.round((BOARD_SIZE + 2 * SPILL) * pixels);
      pen.setTransform(pixels, 0, 0, pixels, SPILL * pixels, SPILL * pixels);
    }
    const added = [
      sparksOf(placement, marks, mayFlash),
      isEmpty ? rainbow(placement) : [],
      isFeast ? confetti() : [],
    ];
    const since = performance.now();
    sparks.push(...added.flat().map((spark) => ({ spark, since })));
    // At once, since the board under it has just lost the blocks that these start from.
    cancelAnimationFrame(frame);
    draw();
  };
}
