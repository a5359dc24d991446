import type { Size } from './layout.ts';
import { watchCanvas } from './watchCanvas.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Surface {
  /** Asks for one more frame. */
  redraw(): void;

  destroy(): void;
}

/**
 * Keeps a canvas sharp at its CSS size, and calls `draw`, which works in CSS pixels, at most once a frame. `onWiped` is
 * called when the size or the theme has changed, and everything must be drawn again.
 */
export function createSurface(
  canvas: HTMLCanvasElement,
  draw: (pen: Pen) => void,
  onWiped: (size: Size) => void,
): Surface {
  const pen = canvas.getContext('2d')!;
  const life = new AbortController();
  let hasSize = false;
  let frame = 0;

  function paint(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    if (hasSize) draw(pen);
  }

  function wipe(size: Size): void {
    hasSize = true;
    canvas.width = Math.round(size.width * size.ratio);
    canvas.height = Math.round(size.height * size.ratio);
    pen.setTransform(size.ratio, 0, 0, size.ratio, 0, 0);
    onWiped(size);
    // Waiting for the next frame would show a blank canvas.
    paint();
  }

  watchCanvas(canvas, wipe, life.signal);
  return {
    redraw: () => void (frame ||= requestAnimationFrame(paint)),
    destroy() {
      life.abort();
      cancelAnimationFrame(frame);
    },
  };
}
