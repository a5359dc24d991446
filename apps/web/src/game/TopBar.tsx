import { CircleHelp, Flag, Volume2, VolumeX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSaved } from '../stores/useSaved.ts';
import { changeSettings, settings } from '../stores/settings.ts';
import { IconButton } from '../ui/Button.tsx';
import { Logo } from '../ui/Logo.tsx';
import { BackLink } from '../ui/Page.tsx';
import { ConfirmSheet } from '../ui/Sheet.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import type { Mode } from './mode.ts';
import { RulesSheet } from './RulesSheet.tsx';

const TABS = { Practice: '/', Daily: '/daily', Ranked: '/ranked' };

export function TopBar({ title, back, stop }: Pick<Mode, 'title' | 'back' | 'stop'>): ReactNode {
  const { sound } = useSaved(settings);
  const [sheet, setSheet] = useState<'rules' | 'stop'>();
  const close = (): void => setSheet(undefined);

  return (
    <div className="flex items-center gap-2 wide:flex-wrap wide:gap-y-0">
      <title>{`${title} · Blokaz`}</title>
      <div className="flex min-w-0 flex-1 items-center gap-2 wide:basis-48 spread:basis-full">
        {back ? (
          <BackLink href={back} />
        ) : (
          <span className="wide:hidden">
            <Logo />
          </span>
        )}
        <h1 dir="auto" className={back ? '-ml-1 truncate text-lg font-semibold' : 'sr-only'}>
          {title}
        </h1>
        {!back && <Tabs label="Kind of game" tabs={TABS} current={title} />}
      </div>
      <div className="-mx-2 flex *:w-9 spread:*:w-10">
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
      {sheet === 'rules' && <RulesSheet onClose={close} />}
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
