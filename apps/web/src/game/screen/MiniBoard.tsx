import { BOARD_SIZE, type Grid } from '@blokaz/engine';
import type { ReactNode } from 'react';

/** A small picture of a board. Screen readers skip it, so put its player's name beside it. */
export function MiniBoard({ grid, className }: { grid: Grid; className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="-0.2 -0.2 9.4 9.4" className={className}>
      <rect x={-0.2} y={-0.2} width={9.4} height={9.4} rx={0.5} className="fill-(--board-frame)" />
      {Array.from(grid, (colorId, cell) => (
        <rect
          key={cell}
          {...{
            x: (cell % BOARD_SIZE) + 0.05,
            y: Math.floor(cell / BOARD_SIZE) + 0.05,
            width: 0.9,
            height: 0.9,
            rx: 0.18,
          }}
          style={{
            fill: `var(${colorId ? `--block-${colorId}` : cell % 2 ? '--board-odd' : '--board-even'})`,
          }}
        />
      ))}
    </svg>
  );
}
