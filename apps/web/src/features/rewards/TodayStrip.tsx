import { Check, Flame, Map, Target, Trophy, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatWait, useHouseCup } from '../tournaments/useHouseCup.ts';
import { isReached } from './goals.ts';
import { useProgress } from './useProgress.ts';
import { useToday } from './useToday.ts';

interface ChipProps {
  href: string;
  icon: LucideIcon;
  /** The label for screen readers, which read neither `word` nor `figure`. */
  spoken: string;
  /** The visible label. It is hidden where the strip has to share its row. */
  word?: string;
  figure?: ReactNode;
  isNew?: boolean;
}

function Chip({ href, icon: Icon, spoken, word, figure, isNew }: ChipProps): ReactNode {
  return (
    <Link
      href={href}
      className={`flex h-6.5 min-w-0 flex-auto items-center justify-center gap-1 rounded-full px-1 font-semibold whitespace-nowrap -outline-offset-2 hover:bg-raised spread:h-9 spread:justify-start spread:rounded-xl spread:px-3 spread:text-sm ${isNew ? 'bg-panel text-gold ring-1 ring-gold ring-inset' : 'bg-panel text-white'}`}
    >
      <Icon size={14} className="shrink-0 text-gold" />
      <span className="sr-only">{spoken}</span>
      <span aria-hidden className="truncate empty:hidden @max-[280px]:not-spread:hidden">
        {word}
      </span>
      <span aria-hidden className="empty:hidden">
        {figure}
      </span>
    </Link>
  );
}

/** What is new today, in one row above the board. A player who has finished no game sees nothing. */
export function TodayStrip(): ReactNode {
  const { hasPlayedDaily, streak, level, missions } = useToday();
  const { games } = useProgress().totals;
  const cup = useHouseCup(games > 0);
  if (games === 0) return null;
  const done = missions.filter(isReached).length;
  return (
    <nav aria-label="New today" className="@container relative">
      <div className="flex gap-1 text-[12px] spread:flex-col spread:gap-1.5">
        <Chip
          href="/daily"
          icon={hasPlayedDaily ? Check : Flame}
          spoken={`${hasPlayedDaily ? 'Daily done' : 'New Daily'}${streak ? `, streak of ${plural(streak, 'day')}` : ''}`}
          word={`${hasPlayedDaily ? 'Daily' : 'New Daily'}${streak ? ' ·' : ''}`}
          figure={streak > 0 && `${streak}d`}
          isNew={!hasPlayedDaily}
        />
        {cup && (
          <Chip
            href={cup.href}
            icon={Trophy}
            spoken={
              cup.startsIn
                ? `A free tournament starts in ${formatWait(cup.startsIn)}`
                : 'A free tournament is on'
            }
            figure={cup.startsIn ? formatWait(cup.startsIn) : 'Now'}
            isNew={!cup.startsIn}
          />
        )}
        {level && (
          <Chip
            href={`/adventure/${level}`}
            icon={Map}
            spoken={`Next Adventure level: ${level}`}
            word="Level"
            figure={level}
          />
        )}
        <Chip
          href="/today"
          icon={done === missions.length ? Check : Target}
          spoken={`Missions: ${done} of ${missions.length} done`}
          word="Missions"
          figure={`${done}/${missions.length}`}
        />
      </div>
    </nav>
  );
}
