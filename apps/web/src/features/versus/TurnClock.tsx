import { MATCH_TURNS, TURN_SECONDS } from '@blokaz/engine';
import { memo, useEffect, useState, type ReactNode } from 'react';
import { inTurn } from '../../platform/inTurn.ts';
import { t } from '../../platform/words.ts';

const HURRY_SECONDS = 6;

interface TurnClockProps {
  /** Counted from 0. */
  turn: number;
  endsAt?: number;
  /** Takes the place of the turn's number. */
  notice?: string;
}

export const TurnClock = memo(function TurnClock({
  turn,
  endsAt,
  notice,
}: TurnClockProps): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(inTurn, 500, () => setNow(Date.now()));
    return () => clearInterval(timer);
  }, []);
  const left = endsAt && Math.max(0, Math.min(TURN_SECONDS, (endsAt - now) / 1000));
  const isUrgent = left !== undefined && left <= HURRY_SECONDS;
  return (
    <div data-urgent className="grid grid-cols-1 gap-1 contain-layout">
      <div className="flex justify-between gap-2">
        <span
          role="status"
          className={`leading-[1.1] ${notice ? 'font-medium text-amber-300' : ''}`}
        >
          {notice ??
            t('Turn {turn} of {turns}', {
              turn: Math.min(turn + 1, MATCH_TURNS),
              turns: MATCH_TURNS,
            })}
        </span>
        <span
          role="timer"
          className={`shrink-0 font-bold tabular-nums ${isUrgent ? 'text-amber-300' : 'text-white'}`}
        >
          {left !== undefined && t('{seconds} s', { seconds: Math.ceil(left) })}
        </span>
      </div>
      <div className="h-1.5 overflow-hidden rounded-full bg-well">
        <div
          className={`h-full origin-left will-change-transform rtl:origin-right ${isUrgent ? 'bg-amber-400' : 'bg-cyan-300'}`}
          style={{ transform: `scaleX(${(left ?? 0) / TURN_SECONDS})` }}
        />
      </div>
    </div>
  );
});
