import type { Size } from './layout.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Surface {
  /** Asks for one more frame. */
  redraw(): void;
  /** Starts again from a blank canvas. */
  wipe(): void;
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
  let size: Size = { width: 0, height: 0, ratio: 1 };
  let frame = 0;
  let ratioQuery: MediaQueryList | undefined;

  function paint(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    if (size.width > 0 && size.height > 0) draw(pen);
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(paint);
  }

  function wipe(): void {
    size = { width: canvas.clientWidth, height: canvas.clientHeight, ratio: devicePixelRatio };
    canvas.width = Math.round(size.width * size.ratio);
    canvas.height = Math.round(size.height * size.ratio);
    pen.setTransform(size.ratio, 0, 0, size.ratio, 0, 0);
    // Moving to another screen changes the pixel ratio but not the size, so the `ResizeObserver` does not fire.
    ratioQuery?.removeEventListener('change', wipe);
    ratioQuery = matchMedia(`(resolution: ${size.ratio}dppx)`);
    ratioQuery.addEventListener('change', wipe);
    onWiped(size);
    // Waiting for the next frame would show a blank canvas.
    paint();
  }

  const observer = new ResizeObserver(wipe);
  observer.observe(canvas);
  const themes = new MutationObserver(wipe);
  themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return {
    redraw,
    wipe,
    destroy() {
      observer.disconnect();
      themes.disconnect();
      ratioQuery?.removeEventListener('change', wipe);
      cancelAnimationFrame(frame);
    },
  };
}
