import { CircleHelp, Flag, Volume2, VolumeX } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useSaved } from '../stores/useSaved.ts';
import { changeSettings, settings } from '../stores/settings.ts';
import { IconButton } from '../ui/Button.tsx';
import { Logo } from '../ui/Logo.tsx';
import { BackLink } from '../ui/Page.tsx';
import { ConfirmSheet } from '../ui/Sheet.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import type { Mode } from './mode.ts';

const loadRules = (): Promise<typeof import('./RulesSheet.tsx')> => import('./RulesSheet.tsx');
const RulesSheet = lazy(async () => ({ default: (await loadRules()).RulesSheet }));

const TABS = { Practice: '/', Adventure: '/adventure', Daily: '/daily', Ranked: '/ranked' };

export function TopBar({ title, back, stop }: Pick<Mode, 'title' | 'back' | 'stop'>): ReactNode {
  const { sound } = useSaved(settings);
  const [sheet, setSheet] = useState<'rules' | 'stop'>();
  const close = (): void => setSheet(undefined);
  // Fetched once the board is up, so that the rules open offline, or after a new release.
  useEffect(() => void loadRules().catch(console.warn), []);

  return (
    <div className="flex flex-wrap items-center justify-end gap-x-2">
      <title>{`${title} · Blokaz`}</title>
      <div
        className={`flex flex-1 items-center gap-2 spread:basis-full ${back ? 'min-w-0 wide:basis-48' : 'min-w-fit'}`}
      >
        {back ? (
          <BackLink href={back} />
        ) : (
          <span className="max-[22.4rem]:hidden wide:hidden">
            <Logo />
          </span>
        )}
        <h1 dir="auto" className={back ? '-ml-1 truncate text-lg font-semibold' : 'sr-only'}>
          {title}
        </h1>
        {!back && <Tabs label="Kind of game" tabs={TABS} current={title} />}
      </div>
      <div className="-mx-2 flex *:w-9 wide:mr-auto spread:*:w-10">
        <IconButton
          icon={sound ? Volume2 : VolumeX}
          label={sound ? 'Mute' : 'Unmute'}
          onClick={() => changeSettings({ sound: !sound })}
        />
        <IconButton icon={CircleHelp} label="How to play" onClick={() => setSheet('rules')} />
        <IconButton
          icon={Flag}
          label="End game"
          disabled={!stop}
          onClick={() => setSheet('stop')}
        />
      </div>
      <Suspense>{sheet === 'rules' && <RulesSheet onClose={close} />}</Suspense>
      {sheet === 'stop' && stop && (
        <ConfirmSheet
          title="End this game?"
          action={stop.action}
          onConfirm={stop.onConfirm}
          onClose={close}
        >
          {stop.warning}
        </ConfirmSheet>
      )}
    </div>
  );
}
