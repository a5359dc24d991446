import type { ReactNode } from 'react';
import { Tabs } from '../../platform/ui/Tabs.tsx';

const MODES = { Today: '/today', Classic: '/', Adventure: '/adventure', Daily: '/daily' };

/** The game's name, and the tabs that choose a mode. */
export function ModeTabs({ current }: { current: string }): ReactNode {
  return (
    <div className="flex min-h-11 items-center gap-2 wide:[&_nav>a]:basis-2/5">
      <span
        translate="no"
        className="text-[18px] font-bold text-gold max-[350px]:hidden wide:hidden"
      >
        Blokaz
      </span>
      <Tabs label="Kind of game" tabs={MODES} current={current} />
    </div>
  );
}
