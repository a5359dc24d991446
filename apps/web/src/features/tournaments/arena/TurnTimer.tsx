import { roundTimesOf } from '@blokaz/sdk';
import { LoaderCircle, ShieldAlert, ShieldCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t, tIn } from '../../../platform/words.ts';
import { TICK_MS, type Dealer } from './dealer.ts';
import type { TurnStatus } from './ownGame.ts';

const HURRY_SECONDS = 4;

/** Computes a value from the Arena's clock, and renders again only when that value changes. */
export function useClock<Reading>({ clock }: Dealer, read: (now: number) => Reading): Reading {
  const [, setSeen] = useState<Reading>();
  useEffect(() => {
    const timer = setInterval(() => setSeen(read(clock.now())), TICK_MS);
    return () => clearInterval(timer);
  });
  return read(clock.now());
}

const safe = <ShieldCheck size={14} className="shrink-0" />;
const lost = <ShieldAlert size={14} className="shrink-0" />;
const MARKS: Record<
  Exclude<TurnStatus, 'open'>,
  [icon: ReactNode, words: string, color: string]
> = {
  sealing: [
    <LoaderCircle key="" size={14} className="shrink-0 animate-spin" />,
    t('Saving your turn'),
    '',
  ],
  sealed: [safe, t('Your turn is safe'), 'text-green-300'],
  unsealed: [lost, t('Not saved in time: it is lost'), 'text-amber-300'],
  missed: [lost, t('No turn this round'), 'text-amber-300'],
  elsewhere: [safe, t('Played on another device'), 'text-cyan-200'],
};

interface TimerProps {
  dealer: Dealer;
  round: number;
  /** Undefined for a spectator. */
  status?: TurnStatus;
  /** Takes the place of the status, such as why there are no pieces yet. */
  notice?: string;
}

/** Shows the round, the turn's status, and the time left to play, or else the time until the next round. */
export function TurnTimer({ dealer, round, status, notice }: TimerProps): ReactNode {
  const { arena } = dealer;
  const { dealAt, playBy } = roundTimesOf(arena, round);
  const isOpen = status === 'open';
  const until = isOpen ? playBy : dealAt + arena.turnSeconds;
  const left = useClock(dealer, (now) => Math.max(0, Math.round((until - now) * 10) / 10));
  const isUrgent = isOpen && left <= HURRY_SECONDS;
  const [icon, words, color] = notice
    ? [null, notice, 'text-amber-300']
    : status && !isOpen
      ? MARKS[status]
      : [];
  return (
    <div data-urgent={notice || undefined} className="grid grid-cols-1 gap-1">
      {' '}
      <div className="flex items-center justify-between gap-2">
        <span className="shrink-0">
          {t('Round {round}/{rounds}', { round: round + 1, rounds: arena.rounds })}
        </span>
        <span
          role="status"
          className={`flex min-w-0 items-center gap-1 font-medium ${color ?? ''}`}
        >
          {icon}
          <span className="min-w-0">{words}</span>
        </span>
        <span
          role="timer"
          className={`shrink-0 tabular-nums ${isOpen ? 'font-bold' : ''} ${isUrgent ? 'text-amber-300' : isOpen ? 'text-white' : ''}`}
        >
          {tIn('seconds left, very short', '{seconds} s', { seconds: Math.ceil(left) })}
        </span>
      </div>
      <div className="h-1.5 overflow-hidden rounded-full bg-well">
        <div
          className={`h-full origin-left rtl:origin-right ${isUrgent ? 'bg-amber-400' : isOpen ? 'bg-cyan-300' : 'bg-slate-500'}`}
          style={{ transform: `scaleX(${left / (until - dealAt)})` }}
        />
      </div>
    </div>
  );
}
