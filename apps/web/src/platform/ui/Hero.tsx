import type { ReactNode } from 'react';

/** A picture made of the game's blocks. Each row is a string of colour ids, with a dot for no block. */
export function BlockArt({ rows, className }: { rows: string[]; className?: string }): ReactNode {
  const cells = rows.flatMap((text, y) =>
    [...text].flatMap((mark, x) => (mark === '.' ? [] : { mark, x, y })),
  );
  return (
    <svg aria-hidden viewBox={`0 0 ${rows[0]!.length} ${rows.length}`} className={className}>
      {cells.map(({ mark, x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <rect
            x={0.04}
            y={0.04}
            width={0.92}
            height={0.92}
            rx={0.2}
            style={{ fill: `var(--block-${mark})` }}
          />
          <rect x={0.04} y={0.76} width={0.92} height={0.2} rx={0.1} fill="#000" opacity={0.25} />
          <rect x={0.2} y={0.18} width={0.28} height={0.1} rx={0.05} fill="#fff" opacity={0.6} />
        </g>
      ))}
    </svg>
  );
}

/** The card at the top of a main screen, lit in the colour of one of the blocks. */
export function Hero({ colorId, children }: { colorId: number; children: ReactNode }): ReactNode {
  const glow = `color-mix(in srgb, var(--block-${colorId}) 26%, transparent)`;
  return (
    <section
      style={{ backgroundImage: `radial-gradient(120% 130% at 0 0, ${glow}, transparent 65%)` }}
      className="grid grid-cols-1 gap-3 rounded-3xl bg-panel p-4"
    >
      {children}
    </section>
  );
}
