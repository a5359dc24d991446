import { Check, Flame, Map, Target, Trophy, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatNumber } from '../../platform/format.ts';
import { LANGUAGE } from '../../platform/language.ts';
import { t, tIn } from '../../platform/words.ts';
import { isReached } from './goals.ts';
import { formatWait, useHouseCup } from './useHouseCup.ts';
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
      className={`flex h-6.5 flex-auto items-center justify-center gap-1 rounded-full px-1 font-semibold whitespace-nowrap -outline-offset-2 hover:bg-raised spread:h-9 spread:justify-start spread:rounded-xl spread:px-3 spread:text-sm ${isNew ? 'bg-panel text-gold ring-1 ring-gold ring-inset' : 'bg-panel text-white'}`}
    >
      <Icon
        size={14}
        className={`shrink-0 text-gold ${word ? '@min-[280px]:@max-[360px]:in-data-crowded:hidden spread:block!' : ''}`}
      />
      <span className="sr-only">{spoken}</span>
      {/* Where the two do not fit side by side, the figure goes under the word. */}
      <span
        aria-hidden
        className="flex flex-wrap justify-center gap-x-1 leading-[1.05] spread:justify-start"
      >
        <span className="empty:hidden @max-[280px]:hidden spread:not-empty:inline!">{word}</span>
        <span className="empty:hidden">{figure}</span>
      </span>
    </Link>
  );
}

function describeDaily(isDone: boolean, streak: number): string {
  if (!streak) return isDone ? t('Daily done') : t('New Daily');
  return isDone
    ? t('{count, plural, one {Daily done, streak of # day} other {Daily done, streak of # days}}', {
        count: streak,
      })
    : t('{count, plural, one {New Daily, streak of # day} other {New Daily, streak of # days}}', {
        count: streak,
      });
}

/** What is new today, in one row above the board. A player who has finished no game sees nothing. */
export function TodayStrip(): ReactNode {
  const { hasPlayedDaily, streak, level, missions } = useToday();
  const { games } = useProgress().totals;
  const cup = useHouseCup(games > 0);
  if (games === 0) return null;
  const done = missions.filter(isReached).length;
  // On a small phone, four chips with longer words than English's fit only without their icons.
  const isCrowded = cup && LANGUAGE !== 'en';
  return (
    <nav
      data-crowded={isCrowded ? '' : undefined}
      aria-label={t('New today')}
      className="@container relative"
    >
      <div className="flex gap-1 text-[12px] @max-[360px]:in-data-crowded:text-[11px] spread:flex-col spread:gap-1.5">
        <Chip
          href="/daily"
          icon={hasPlayedDaily ? Check : Flame}
          spoken={describeDaily(hasPlayedDaily, streak)}
          word={`${hasPlayedDaily ? t('Daily') : t('New Daily')}${streak ? ' ·' : ''}`}
          figure={
            streak > 0 && tIn('days of a streak, very short', '{days, number}d', { days: streak })
          }
          isNew={!hasPlayedDaily}
        />
        {cup && (
          <Chip
            href={cup.href}
            icon={Trophy}
            spoken={
              cup.startsIn
                ? t('A free tournament starts in {time}', { time: formatWait(cup.startsIn) })
                : t('A free tournament is on')
            }
            figure={cup.startsIn ? formatWait(cup.startsIn) : t('Now')}
            isNew={!cup.startsIn}
          />
        )}
        {level && (
          <Chip
            href={`/adventure/${level}`}
            icon={Map}
            spoken={t('Next Adventure level: {level}', { level })}
            word={t('Level')}
            figure={level}
          />
        )}
        <Chip
          href="/today"
          icon={done === missions.length ? Check : Target}
          spoken={t('Missions: {done, number} of {total, number} done', {
            done,
            total: missions.length,
          })}
          word={t('Missions')}
          figure={`${formatNumber(done)}/${formatNumber(missions.length)}`}
        />
      </div>
    </nav>
  );
}
