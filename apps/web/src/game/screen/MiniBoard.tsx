import { BOARD_SIZE, type Grid } from '@blokaz/engine';
import { memo, type ReactNode } from 'react';

const fillOf = (colorId: number, cell: number): string =>
  colorId ? `--block-${colorId}` : cell % 2 ? '--board-odd' : '--board-even';

/** A small picture of a board. Screen readers skip it, so put its player's name beside it. */
export const MiniBoard = memo(function MiniBoard({
  grid,
  className,
}: {
  grid: Grid;
  className?: string;
}): ReactNode {
  // One path for each colour, since 81 elements are slow to render. A round stroke rounds the corners.
  const paths: Record<string, string> = {};
  grid.forEach((colorId, cell) => {
    const corner = `${(cell % BOARD_SIZE) + 0.23} ${Math.floor(cell / BOARD_SIZE) + 0.23}`;
    paths[fillOf(colorId, cell)] = `${paths[fillOf(colorId, cell)] ?? ''}M${corner}h.54v.54h-.54z`;
  });
  return (
    <svg
      aria-hidden
      viewBox="-0.2 -0.2 9.4 9.4"
      strokeWidth={0.36}
      strokeLinejoin="round"
      className={className}
    >
      <rect x={-0.2} y={-0.2} width={9.4} height={9.4} rx={0.5} className="fill-(--board-frame)" />
      {Object.entries(paths).map(([name, d]) => (
        <path key={name} d={d} style={{ fill: `var(${name})`, stroke: `var(${name})` }} />
      ))}
    </svg>
  );
});
