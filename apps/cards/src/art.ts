import { BOARD_SIZE, type Grid } from '@blokaz/engine';
import { blockColor, EMPTY_COLORS, faceOf, FRAME_COLOR, INK } from '@blokaz/look';
import { html, raw } from 'hono/html';

/** Markup in which all interpolated text has been escaped. */
export type Svg = ReturnType<typeof html>;

export const GOLD = blockColor(1);

/** A letter B, in colour ids. */
const LOGO = ['66.', '2.1', '553', '4.7', '88.'];

/** The same block as the game draws: a dark bottom edge, a lit face, a sunken middle and a highlight. */
const BLOCK =
  raw(`<linearGradient id="shine" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".4"/><stop offset=".65" stop-color="#fff" stop-opacity="0"/></linearGradient>
<g id="block"><rect x="4" y="4" width="92" height="92" rx="20"/><rect x="4" y="4" width="92" height="92" rx="20" fill="#000" opacity=".35"/><rect x="4" y="4" width="92" height="82" rx="20"/><rect x="4" y="4" width="92" height="82" rx="20" fill="url(#shine)"/><rect x="17" y="17" width="66" height="57" rx="12"/><rect x="23" y="23" width="22" height="8" rx="4" fill="#fff" opacity=".6"/></g>`);

export function picture(width: number, height: number, content: Svg, hasBackground = true): Svg {
  const background = html`<radialGradient id="glow" cx=".3" cy=".3" r=".9"
      ><stop stop-color="#22335c" /><stop offset="1" stop-color="${INK}" /></radialGradient
    ><rect width="100%" height="100%" fill="url(#glow)" />`;
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 ${width} ${height}"
    font-family="Fredoka"
    font-weight="600"
  >
    <defs>${BLOCK}</defs>
    ${hasBackground && background}${content}
  </svg>`;
}

/** Draws rows of colour ids, with a dot for no block. */
function blocks(rows: string[], x: number, y: number, cell: number): Svg {
  const uses = rows.flatMap((text, row) =>
    [...text].map(
      (mark, col) =>
        Number(mark) > 0 &&
        html`<use
          href="#block"
          x="${col * 100}"
          y="${row * 100}"
          fill="${blockColor(Number(mark))}"
        />`,
    ),
  );
  return html`<g transform="translate(${x} ${y}) scale(${cell / 100})">${uses}</g>`;
}

export function toRows(grid: Grid): string[] {
  return grid.join('').match(/.{9}/g)!;
}

export function board(rows: string[], x: number, y: number, cell: number): Svg {
  const wells = Array.from(
    { length: BOARD_SIZE ** 2 },
    (_, index) =>
      html`<rect
        x="${(index % BOARD_SIZE) * 100 + 4}"
        y="${Math.floor(index / BOARD_SIZE) * 100 + 4}"
        width="92"
        height="92"
        rx="20"
        fill="${EMPTY_COLORS[index % 2]}"
      />`,
  );
  return html`<g transform="translate(${x} ${y}) scale(${cell / 100})"
      ><rect x="-18" y="-18" width="936" height="936" rx="38" fill="${FRAME_COLOR}" />${wells}</g
    >${blocks(rows, x, y, cell)}`;
}

/** The logo, `height` tall and centred on `x` and `y`. */
export function logo(x: number, y: number, height: number): Svg {
  const cell = height / LOGO.length;
  return blocks(LOGO, x - 1.5 * cell, y - height / 2, cell);
}

/** A player's face of four blocks, with its top left corner at `x` and `y`. */
export function face(address: string, x: number, y: number, size: number): Svg {
  return blocks(faceOf(address).join('').match(/../g)!, x, y, size / 2);
}

export function text(words: string, x: number, y: number, size: number, color = '#fff'): Svg {
  return html`<text x="${x}" y="${y}" font-size="${size}" fill="${color}">${words}</text>`;
}
