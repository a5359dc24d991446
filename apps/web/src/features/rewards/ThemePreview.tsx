import { useState, type ReactNode } from 'react';
import { readPalette } from '../../game/canvas/palette.ts';
import { blockShape, emptyShape } from '../../game/canvas/shapes.ts';

/** Colour ids, with 0 for an empty cell. */
const BOARD = ['0000770', '1003070', '2203088', '6443558'];
const WIDTH = BOARD[0]!.length;

function Cell({
  face,
  colorId,
  index,
}: {
  face: string;
  colorId: number;
  index: number;
}): ReactNode {
  const shapes = colorId
    ? blockShape(face, colorId, `var(--block-${colorId})`)
    : emptyShape(`var(--board-${index % 2 ? 'odd' : 'even'})`);
  return (
    <g transform={`translate(${(index % WIDTH) * 10} ${Math.floor(index / WIDTH) * 10})`}>
      {shapes.map(([path, color, width], layer) => (
        <path
          key={layer}
          d={path}
          strokeWidth={width}
          style={width ? { stroke: color } : { fill: color }}
        />
      ))}
    </g>
  );
}

/** A corner of a board in a theme, whichever theme the page has. */
export function ThemePreview({ theme }: { theme: string }): ReactNode {
  const [face, setFace] = useState('flat');
  return (
    <svg
      aria-hidden
      strokeLinecap="round"
      data-theme={theme}
      ref={(svg) => {
        if (svg) setFace(readPalette(svg).face);
      }}
      viewBox={`-5 -5 ${WIDTH * 10 + 10} ${BOARD.length * 10 + 10}`}
      className="block w-full rounded-xl bg-ink"
    >
      <rect
        {...{ x: -1.5, y: -1.5, width: WIDTH * 10 + 3, height: BOARD.length * 10 + 3, rx: 3 }}
        fill="var(--board-frame)"
      />
      {[...BOARD.join('')].map(Number).map((colorId, index) => (
        <Cell key={index} face={face} colorId={colorId} index={index} />
      ))}
    </svg>
  );
}
