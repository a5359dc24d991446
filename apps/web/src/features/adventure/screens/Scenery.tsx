import { BOARD_SIZE } from '@blokaz/engine';
import type { CSSProperties, ReactNode } from 'react';

/** A starting board, drawn small and with no frame. Using one SVG path for each colour keeps the map's DOM small. */
export function Scenery({ grid, style }: { grid: string; style: CSSProperties }): ReactNode {
  const outlines: Record<string, string> = {};
  for (const [cell, color] of [...grid].entries()) {
    const corner = `${(cell % BOARD_SIZE) * 10 + 2} ${Math.floor(cell / BOARD_SIZE) * 10 + 2}`;
    if (color !== '0') outlines[color] = `${outlines[color] ?? ''}M${corner}h6v6h-6z`;
  }
  return (
    <svg
      viewBox="0 0 90 90"
      style={style}
      strokeLinejoin="round"
      className="absolute size-28 -translate-1/2 stroke-3 *:fill-current *:stroke-current sm:size-36"
    >
      {Object.entries(outlines).map(([color, outline]) => (
        <path key={color} d={outline} style={{ color: `var(--block-${color})` }} />
      ))}
    </svg>
  );
}
