/** The colour id for a piece that fits nowhere. It follows the engine's eight. */
export const STONE = 9;

/** The part of a theme that is drawn on a canvas. `themes.css` says what each is for. */
export interface Palette {
  /** By colour id. */
  blocks: string[];
  face: string;
  frame: string;
  empty: [even: string, odd: string];
  line: string;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    blocks: Array.from({ length: STONE + 1 }, (_, colorId) => read(`block-${colorId}`)),
    face: read('block-face'),
    frame: read('board-frame'),
    empty: [read('board-even'), read('board-odd')],
    line: read('board-line'),
  };
}
