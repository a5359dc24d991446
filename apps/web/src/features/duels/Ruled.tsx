import type { ReactNode } from 'react';
import { COLUMNS } from './cells.ts';

/** Adds column letters above a duel board and row numbers beside it. The padding matches the board's frame. */
export function Ruled({ children }: { children: ReactNode }): ReactNode {
  return (
    <div dir="ltr" className="@container">
      <div className="grid grid-cols-[1.1em_minmax(0,1fr)] text-center text-[length:clamp(9px,4cqw,13px)]/[1.3] text-muted select-none">
        <div aria-hidden translate="no" className="col-start-2 grid grid-cols-9 px-[1.7%] pb-0.5">
          {COLUMNS.map((letter) => (
            <span key={letter}>{letter}</span>
          ))}
        </div>
        <div
          aria-hidden
          translate="no"
          className="grid grid-rows-9 items-center py-[1.6cqw] text-left"
        >
          {COLUMNS.map((_, row) => (
            <span key={row}>{row + 1}</span>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
