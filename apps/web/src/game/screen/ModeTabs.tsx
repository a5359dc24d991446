import type { ReactNode } from 'react';
import { Tabs } from '../../platform/ui/Tabs.tsx';
import { t } from '../../platform/words.ts';

const MODES = {
  [t('Today')]: '/today',
  [t('Classic')]: '/',
  [t('Adventure')]: '/adventure',
  [t('Daily')]: '/daily',
};
/** Long names keep to one row on a phone by being smaller and taking the brand's place. Longer ones still wrap. */
const ARE_LONG = Object.keys(MODES).join('').length > 26;

/** The game's name, and the tabs that choose a mode. `current` is a tab's translated name. */
export function ModeTabs({ current }: { current: string }): ReactNode {
  return (
    <div
      className={`flex min-h-11 items-center gap-2 wide:[&_nav>a]:basis-2/5 ${ARE_LONG ? 'max-[360px]:[&_nav>a]:px-1 max-[360px]:[&_nav>a]:text-[13px]' : ''}`}
    >
      <span
        translate="no"
        className={`text-[18px] font-bold text-gold wide:hidden ${ARE_LONG ? 'max-[430px]:hidden' : 'max-[350px]:hidden'}`}
      >
        Blokaz
      </span>
      <Tabs label={t('Kind of game')} tabs={MODES} current={current} />
    </div>
  );
}
