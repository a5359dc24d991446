import { useState, type ReactNode } from 'react';

/** Colour ids, with 0 for an empty cell. */
const BOARD = ['0000770', '1003070', '2203088', '6443558'];
const WIDTH = BOARD[0]!.length;

/** One for each colour id, in a cell of side 10. */
const SIGNS = [
  'M5 3a2 2 0 1 0 .01 0',
  'M5 2.6 7.5 7h-5z',
  'M2.5 4h5v2h-5z',
  'M3 3h4v4H3z',
  'M4.2 2.5h1.6v1.7h1.7v1.6H5.8v1.7H4.2V5.8H2.5V4.2h1.7z',
  'M5 2.3 7.7 5 5 7.7 2.3 5z',
  'M2.5 3h5L5 7.4z',
  'M4 2.5h2v5H4z',
];

function Face({ face, colorId }: { face: string; colorId: number }): ReactNode {
  if (face === 'symbols') return <path d={SIGNS[colorId - 1]} fill="black" opacity={0.7} />;
  if (face === 'glint')
    return <rect x={2} y={2} width={3} height={1.2} rx={0.6} fill="white" opacity={0.65} />;
  if (face !== 'facets') return null;
  return (
    <>
      <path d="M1 1h8L7.2 2.8H2.8v4.4L1 9z" fill="white" opacity={0.35} />
      <path d="M9 9H1l1.8-1.8h4.4V2.8L9 1z" fill="black" opacity={0.2} />
    </>
  );
}

/** A corner of a board in a theme, whichever theme the page has. */
export function ThemePreview({ theme }: { theme: string }): ReactNode {
  const [face, setFace] = useState('flat');
  return (
    <svg
      aria-hidden
      data-theme={theme}
      ref={(svg) => {
        if (svg) setFace(getComputedStyle(svg).getPropertyValue('--block-face').trim());
      }}
      viewBox={`-5 -5 ${WIDTH * 10 + 10} ${BOARD.length * 10 + 10}`}
      className="block w-full rounded-xl bg-ink"
    >
      <rect
        {...{ x: -1.5, y: -1.5, width: WIDTH * 10 + 3, height: BOARD.length * 10 + 3, rx: 3 }}
        fill="var(--board-frame)"
      />
      {[...BOARD.join('')].map(Number).map((colorId, index) => (
        <g
          key={index}
          transform={`translate(${(index % WIDTH) * 10} ${Math.floor(index / WIDTH) * 10})`}
        >
          <rect
            {...{ x: 0.4, y: 0.4, width: 9.2, height: 9.2, rx: 2 }}
            fill={`var(--${colorId ? `block-${colorId}` : index % 2 ? 'board-odd' : 'board-even'})`}
          />
          {colorId > 0 && <Face face={face} colorId={colorId} />}
        </g>
      ))}
    </svg>
  );
}
