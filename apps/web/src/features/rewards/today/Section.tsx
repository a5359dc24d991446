import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Stands at the far end of the heading's row. */
  aside: string;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 px-1">
        <h2 className="text-lg font-semibold">{title}</h2>
        <p className="text-sm text-muted">{aside}</p>
      </div>
      {children}
    </section>
  );
}
