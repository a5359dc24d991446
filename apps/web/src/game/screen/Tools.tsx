import { CircleHelp, Flag, Volume2, VolumeX } from 'lucide-react';
import {
  lazy,
  memo,
  startTransition,
  Suspense,
  useCallback,
  useEffect,
  useState,
  type ReactNode,
} from 'react';
import { changeSettings, settings } from '../../platform/storage/settings.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { IconButton } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import type { Mode } from './mode.ts';

const loadRules = (): Promise<typeof import('./RulesSheet.tsx')> => import('./RulesSheet.tsx');
const RulesSheet = lazy(async () => ({ default: (await loadRules()).RulesSheet }));
const ConfirmSheet = lazy(async () => ({
  default: (await import('../../platform/ui/Sheet.tsx')).ConfirmSheet,
}));

interface ButtonsProps {
  /** The name of the button that ends the game, if it can be ended. */
  stopAction?: string;
  onOpen(sheet: 'rules' | 'stop'): void;
}

/** A move changes none of these, so it does not render them. */
const Buttons = memo(function Buttons({ stopAction, onOpen }: ButtonsProps): ReactNode {
  const { sound } = useSaved(settings);
  return (
    <div className="-me-2 flex shrink-0 *:w-8 min-[390px]:*:w-9 spread:-ms-2 spread:basis-full spread:*:w-10">
      <IconButton
        icon={sound ? Volume2 : VolumeX}
        label={sound ? t('Mute') : t('Unmute')}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon={CircleHelp} label={t('How to play')} onClick={() => onOpen('rules')} />
      <IconButton
        icon={Flag}
        label={stopAction ?? t('End game')}
        disabled={!stopAction}
        onClick={() => onOpen('stop')}
      />
    </div>
  );
});

/** The buttons that every game has: sound, the rules, and ending it. */
export function Tools({ stop }: Pick<Mode, 'stop'>): ReactNode {
  const [sheet, setSheet] = useState<'rules' | 'stop'>();
  const close = (): void => setSheet(undefined);
  // As a transition, a sheet opens as soon as its code is there, with no pause for a fallback.
  const open = useCallback((name: typeof sheet) => startTransition(() => setSheet(name)), []);
  // Preload the sheets, so that they still open if the device goes offline or a new release replaces them.
  useEffect(() => void loadRules().catch(console.warn), []);

  return (
    <>
      <Buttons stopAction={stop?.action} onOpen={open} />
      <Suspense>
        {sheet === 'rules' && <RulesSheet onClose={close} />}
        {sheet === 'stop' && stop && (
          <ConfirmSheet
            title={stop.title ?? t('End this game?')}
            action={stop.action}
            onConfirm={stop.onConfirm}
            onClose={close}
          >
            {stop.warning}
          </ConfirmSheet>
        )}
      </Suspense>
    </>
  );
}
