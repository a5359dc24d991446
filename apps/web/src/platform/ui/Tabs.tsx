import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface TabsProps {
  label: string;
  /** Each tab's name and address. */
  tabs: Record<string, string>;
  current: string;
}

export function Tabs({ label, tabs, current }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-1 flex-wrap rounded-xl bg-well p-1">
      {Object.entries(tabs).map(([name, href]) => (
        <Link
          key={name}
          href={href}
          replace
          aria-current={name === current ? 'page' : undefined}
          className="flex-auto rounded-lg px-1.5 py-1.5 text-center text-sm font-medium text-muted hover:text-white aria-[current]:bg-raised aria-[current]:text-white"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
