import type { ReactNode } from 'react';

const PODIUM = ['bg-gold text-ink', 'bg-slate-300 text-ink', 'bg-orange-400 text-ink'];

/** A place, counted from 1, with a medal's colour for the first three. */
export function Rank({ rank }: { rank: number }): ReactNode {
  return (
    <span
      className={`grid h-8 min-w-8 shrink-0 place-items-center rounded-lg font-bold ${PODIUM[rank - 1] ?? 'text-muted'}`}
    >
      {rank}
    </span>
  );
}
