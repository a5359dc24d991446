import { RotateCcw } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { toast } from '../../platform/toasts.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { useRun } from '../play/useRun.ts';
import type { Fields, RunSlot } from '../runs/machine.ts';
import { hasEnded, type Run } from '../runs/run.ts';
import type { Mode } from './mode.ts';

interface LocalGame {
  slot: RunSlot;
  /** What the next run is dealt from. */
  deal(): Fields;
  /** Whether the saved run is out of date, and should be replaced automatically. Its score still counts. */
  isStale?(run: Run): boolean;
  note?: ReactNode;
  actions?: ReactNode;
}

/** A game that is dealt on this device and recorded nowhere else. */
export function useLocalMode({
  slot,
  deal,
  isStale,
  note,
  actions,
}: LocalGame): Omit<Mode, 'title'> & { run: Run | null } {
  const { run, game, onMove, finish } = useRun(slot);
  const start = (): void => slot.begin(deal());

  useLayoutEffect(() => {
    if (slot.get() !== run || (run && !isStale?.(run))) return;
    if (run?.moves && slot.apply(run, 'end'))
      toast(
        t(
          '{count, plural, one {Your unfinished game was counted at # point.} other {Your unfinished game was counted at # points.}}',
          { count: game.score },
        ),
      );
    start();
  });

  const again = (
    <Button look="primary" icon={RotateCcw} onClick={start}>
      {t('Play again')}
    </Button>
  );
  return {
    run,
    game,
    onMove,
    stop: {
      action: t('End game'),
      warning: t('Your score so far counts as this game’s result.'),
      onConfirm: finish,
    },
    ending: hasEnded(run)
      ? {
          run,
          note,
          actions: (
            <>
              {actions}
              {again}
            </>
          ),
        }
      : undefined,
  };
}
