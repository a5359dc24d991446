import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Tabs } from '../../platform/ui/Tabs.tsx';

const MODES = { Classic: '/', Adventure: '/adventure', Daily: '/daily' };

/** The tabs that choose a mode, and a link to today's missions. */
export function ModeTabs({ current }: { current: string }): ReactNode {
  return (
    <div className="flex min-h-11 items-center gap-1 wide:[&_nav>a]:basis-2/5">
      <Tabs label="Kind of game" tabs={MODES} current={current} />
      <Link
        href="/today"
        aria-label="Today"
        title="Today"
        className="-mr-2 grid h-11 w-9 shrink-0 place-items-center rounded-xl text-gold hover:bg-panel"
      >
        <Gift size={21} />
      </Link>
    </div>
  );
}
