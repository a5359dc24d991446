import type { Size } from './layout.ts';

/**
 * Calls `onChange` whenever a canvas must be drawn anew: when it first has a size, and at each change of its size,
 * the screen's pixel ratio or the theme. Returns a function that does so at once.
 */
export function watchCanvas(
  canvas: HTMLElement,
  onChange: (size: Size) => void,
  signal: AbortSignal,
): () => void {
  let ratioQuery: MediaQueryList | undefined;

  function measure(): void {
    const size = {
      width: canvas.clientWidth,
      height: canvas.clientHeight,
      ratio: devicePixelRatio,
    };
    // Moving to another screen changes the pixel ratio but not the size, so the `ResizeObserver` does not fire.
    ratioQuery?.removeEventListener('change', measure);
    ratioQuery = matchMedia(`(resolution: ${size.ratio}dppx)`);
    ratioQuery.addEventListener('change', measure, { signal });
    if (size.width > 0 && size.height > 0) onChange(size);
  }

  const sizes = new ResizeObserver(measure);
  sizes.observe(canvas);
  const themes = new MutationObserver(measure);
  themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  signal.addEventListener('abort', () =>
    [sizes, themes].forEach((observer) => observer.disconnect()),
  );
  return measure;
}
