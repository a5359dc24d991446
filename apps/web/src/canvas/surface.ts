import type { Size } from './layout.ts';

export type Pen = CanvasRenderingContext2D;

export interface Surface {
  readonly size: Size;
  /** Asks for one more frame. */
  redraw(): void;
  destroy(): void;
}

/**
 * Keeps a canvas sharp at its CSS size and runs its frame loop. `draw` works in CSS pixels and
 * returns whether it wants another frame, so nothing runs while nothing moves.
 */
export function createSurface(
  canvas: HTMLCanvasElement,
  draw: (pen: Pen, now: number) => boolean,
  onResize: (size: Size) => void,
): Surface {
  const pen = canvas.getContext('2d')!;
  let size: Size = { width: 0, height: 0, ratio: 1 };
  let frame = 0;
  let ratioQuery: MediaQueryList | undefined;

  function paint(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    if (size.width === 0 || size.height === 0) return;
    pen.setTransform(size.ratio, 0, 0, size.ratio, 0, 0);
    pen.clearRect(0, 0, size.width + 1, size.height + 1);
    if (draw(pen, performance.now())) redraw();
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(paint);
  }

  function resize(): void {
    size = { width: canvas.clientWidth, height: canvas.clientHeight, ratio: devicePixelRatio };
    canvas.width = Math.round(size.width * size.ratio);
    canvas.height = Math.round(size.height * size.ratio);
    // Moving to another screen changes the ratio and not the size, so no observer hears of it.
    ratioQuery?.removeEventListener('change', resize);
    ratioQuery = matchMedia(`(resolution: ${size.ratio}dppx)`);
    ratioQuery.addEventListener('change', resize);
    onResize(size);
    // Resizing wiped the canvas, and waiting for the next frame would show that.
    paint();
  }

  const observer = new ResizeObserver(resize);
  observer.observe(canvas);
  return {
    get size() {
      return size;
    },
    redraw,
    destroy() {
      observer.disconnect();
      ratioQuery?.removeEventListener('change', resize);
      cancelAnimationFrame(frame);
    },
  };
}
