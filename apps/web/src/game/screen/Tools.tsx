import { CircleHelp, Flag, Volume2, VolumeX } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { changeSettings, settings } from '../../platform/storage/settings.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { IconButton } from '../../platform/ui/Button.tsx';
import { ConfirmSheet } from '../../platform/ui/Sheet.tsx';
import type { Mode } from './mode.ts';

const loadRules = (): Promise<typeof import('./RulesSheet.tsx')> => import('./RulesSheet.tsx');
const RulesSheet = lazy(async () => ({ default: (await loadRules()).RulesSheet }));

/** The buttons that every game has: sound, the rules, and ending it. */
export function Tools({ stop }: Pick<Mode, 'stop'>): ReactNode {
  const { sound } = useSaved(settings);
  const [sheet, setSheet] = useState<'rules' | 'stop'>();
  const close = (): void => setSheet(undefined);
  // Preload the rules, so that they still open if the device goes offline or a new release replaces them.
  useEffect(() => void loadRules().catch(console.warn), []);

  return (
    <>
      <div className="-mr-2 flex shrink-0 *:w-8 min-[390px]:*:w-9 spread:-ml-2 spread:basis-full spread:*:w-10">
        <IconButton
          icon={sound ? Volume2 : VolumeX}
          label={sound ? 'Mute' : 'Unmute'}
          onClick={() => changeSettings({ sound: !sound })}
        />
        <IconButton icon={CircleHelp} label="How to play" onClick={() => setSheet('rules')} />
        <IconButton
          icon={Flag}
          label={stop?.action ?? 'End game'}
          disabled={!stop}
          onClick={() => setSheet('stop')}
        />
      </div>
      <Suspense>{sheet === 'rules' && <RulesSheet onClose={close} />}</Suspense>
      {sheet === 'stop' && stop && (
        <ConfirmSheet
          title={stop.title ?? 'End this game?'}
          action={stop.action}
          onConfirm={stop.onConfirm}
          onClose={close}
        >
          {stop.warning}
        </ConfirmSheet>
      )}
    </>
  );
}
