import { MATCH_TURNS, TURN_SECONDS } from '@blokaz/engine';
import { memo, useEffect, useReducer, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { inTurn } from '../../platform/inTurn.ts';
import { t } from '../../platform/words.ts';

const HURRY_SECONDS = 6;

interface TurnClockProps {
  /** Counted from 0. */
  turn: number;
  endsAt?: number;
  isStopped: boolean;
  /** Takes the place of the turn's number. */
  notice?: string;
}

export const TurnClock = memo(function TurnClock({
  turn,
  endsAt,
  isStopped,
  notice,
}: TurnClockProps): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const msLeft = endsAt && Math.max(0, endsAt - Date.now());
  const left = msLeft && Math.min(TURN_SECONDS, Math.ceil(msLeft / 1000));
  useEffect(() => {
    if (!msLeft || isStopped) return;
    const timer = setTimeout(inTurn, msLeft % 1000, () => flushSync(tick));
    return () => clearTimeout(timer);
  });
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
          className={`w-[3.5em] shrink-0 text-end font-bold whitespace-nowrap tabular-nums ${isUrgent ? 'text-amber-300' : 'text-white'}`}
        >
          <span className="alone block h-lh">
            {left !== undefined && t('{seconds} s', { seconds: left })}
          </span>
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
