import type { Mark } from './scene.ts';

/** An SVG path in a cell of side 10, and its colour. With a `width` it is stroked, and otherwise filled. */
export type Shape = [path: string, color: string, width?: number];

const PANE = 'M2.4.4h5.2a2 2 0 0 1 2 2v5.2a2 2 0 0 1-2 2H2.4a2 2 0 0 1-2-2V2.4a2 2 0 0 1 2-2z';
const GEM = 'M3.2 2.2h3.6l1.7 2.2L5 8.2 1.5 4.4z';
const CRACK = 'M1 2.5l3 1.7 1.3 2L4.5 9M4 4.2l2-1.4L6.5 1M5.3 6.2L9 6.8';

/** A symbol for each colour id, for the colour-blind theme. */
const SIGNS = [
  'M5 2.6a2 2 0 1 0 .01 0',
  'M5 2.2l2.5 4.4h-5z',
  'M2.5 3.6h5v2h-5z',
  'M3 2.6h4v4H3z',
  'M4.2 2.1h1.6v1.7h1.7v1.6H5.8v1.7H4.2V5.4H2.5V3.8h1.7z',
  'M5 1.9l2.7 2.7L5 7.3 2.3 4.6z',
  'M2.5 2.6h5L5 7z',
  'M4 2.1h2v5H4z',
];

export function emptyShape(color: string): Shape[] {
  return [[PANE, color]];
}

export function outlineShape(color: string): Shape[] {
  return [
    [
      'M2.5.7h5a1.8 1.8 0 0 1 1.8 1.8v5a1.8 1.8 0 0 1-1.8 1.8h-5A1.8 1.8 0 0 1 .7 7.5v-5A1.8 1.8 0 0 1 2.5.7z',
      color,
      0.55,
    ],
  ];
}

/** A block with a dark lip below, and the face that its theme gives it. */
export function blockShape(face: string, colorId: number, color: string): Shape[] {
  const top = 'M2.4.4h5.2a2 2 0 0 1 2 2v4.2a2 2 0 0 1-2 2H2.4a2 2 0 0 1-2-2V2.4a2 2 0 0 1 2-2z';
  const faces: Record<string, Shape[]> = {
    glint: [
      [top, '#ffffff38'],
      [
        'M2.9 1.7h4.2a1.2 1.2 0 0 1 1.2 1.2v3.3a1.2 1.2 0 0 1-1.2 1.2H2.9a1.2 1.2 0 0 1-1.2-1.2V2.9a1.2 1.2 0 0 1 1.2-1.2z',
        color,
      ],
      ['M2.7 2.7h1.4', '#ffffff99', 0.8],
    ],
    facets: [
      ['M1 1A2 2 0 0 1 2.4.4h5.2A2 2 0 0 1 9 1L7.5 2.5h-5z', '#ffffff73'],
      ['M1 1l1.5 1.5v4L1 8a2 2 0 0 1-.6-1.4V2.4A2 2 0 0 1 1 1z', '#ffffff33'],
      ['M9 1a2 2 0 0 1 .6 1.4v4.2a2 2 0 0 1-2 2H2.4A2 2 0 0 1 1 8l1.5-1.5h5v-4z', '#00000024'],
    ],
    symbols: [[SIGNS[colorId - 1] ?? '', '#000000b3']],
  };
  return [[PANE, color], [PANE, '#00000059'], [top, color], ...(faces[face] ?? [])];
}

export const CROSSED_OUT: Shape[] = [
  [PANE, '#0a102099'],
  ['M3 3l4 4M7 3L3 7', '#fecdd3', 0.6],
];

/** Gems and ice. Each has a dark edge and a light one, so that it shows on any block and in any theme. */
export const MARKS: Record<Mark, Shape[]> = {
  gem: [
    [GEM, '#082f49', 1.3],
    [GEM, '#38d6f5'],
    ['M3.2 2.2h3.6l1.7 2.2h-7z', '#b6f4fd'],
    ['M5 2.2l1.4 2.2L5 8.2 3.6 4.4z', '#ffffff'],
  ],
  ice: [
    [PANE, '#cdeefdd9'],
    ...outlineShape('#38a7dd'),
    ['M5 2.3v5.4M2.7 3.65l4.6 2.7M7.3 3.65L2.7 6.35', '#1f7fb8', 0.6],
    ['M5 3.9l.95.55v1.1L5 6.1l-.95-.55v-1.1z', '#ffffff'],
  ],
  cracked: [
    [PANE, '#a5e1fb59'],
    ...outlineShape('#5cc0f0'),
    [CRACK, '#0c4a6e', 0.75],
    [CRACK, '#ffffff', 0.35],
  ],
};
