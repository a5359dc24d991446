import { ChevronLeft, ChevronRight, Share2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../platform/ui/Button.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { Loading, Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { Calendar } from './Calendar.tsx';
import { Board } from './parts.tsx';
import { sendTries, useSending } from './send.ts';
import { shareDaily } from './shareDaily.ts';
import { formatDay, useFirstTry } from './tries.ts';

/** The board of this day or an earlier one, and the player's streak. */
export function DailySheet({ day: last, onClose }: { day: number; onClose(): void }): ReactNode {
  const [day, setDay] = useState(last);
  const first = useFirstTry(day);
  const { hasServer, hitch } = useSending();
  useEffect(sendTries, []);
  return (
    <Sheet title={t('The Daily')} onClose={onClose}>
      {hasServer ? (
        <>
          <div className="-my-2 flex items-center justify-between rtl:[&_svg]:-scale-x-100">
            <IconButton
              icon={ChevronLeft}
              label={t('The day before')}
              onClick={() => setDay(day - 1)}
            />
            <h3 className="font-semibold">{t('The deal of {day}', { day: formatDay(day) })}</h3>
            <IconButton
              icon={ChevronRight}
              label={t('The day after')}
              disabled={day === last}
              onClick={() => setDay(day + 1)}
            />
          </div>
          <Board day={day} />
        </>
      ) : hasServer === false ? (
        <Note>
          {t('This site has no server, so there is no board. Your streak is kept on this device.')}
        </Note>
      ) : hitch ? (
        <Note tone="warning">
          {t('You seem to be offline. The board shows once you are back.')}
        </Note>
      ) : (
        <Loading />
      )}
      {first && first.outcome !== 'second' && (
        <Button look="primary" icon={Share2} onClick={() => shareDaily(first)}>
          {t('Share, with no spoilers')}
        </Button>
      )}
      <Calendar />
      {hasServer && (
        <p className="text-sm text-muted">
          {t(
            'Blokaz’s server keeps this board, not the chain. It replays every game, but “first try” is on trust: anyone could practise the deal somewhere else.',
          )}
        </p>
      )}
    </Sheet>
  );
}
