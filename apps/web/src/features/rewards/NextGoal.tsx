import { Medal, Palette, Sparkles, Target, Trophy, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { dayAt } from '../../game/runs/dailyStreak.ts';
import type { Run } from '../../game/runs/run.ts';
import { formatNumber } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { useNow } from '../../platform/ui/useNow.ts';
import { t } from '../../platform/words.ts';
import { findNextGoal, goalsOn, isReached, type Goal } from './goals.ts';
import { Meter } from './Meter.tsx';
import { savedProgress } from './savedProgress.ts';
import { useProgress } from './useProgress.ts';

const KINDS: Record<Goal['kind'], { icon: LucideIcon; announce(name: string): string }> = {
  theme: { icon: Palette, announce: (name) => t('Unlocked: {name}', { name }) },
  medal: { icon: Medal, announce: (name) => t('Won: {name}', { name }) },
  mission: { icon: Target, announce: (name) => t('Mission done: {name}', { name }) },
};

function News({ goals: [first, ...rest] }: { goals: Goal[] }): ReactNode {
  if (!first) return null;
  return (
    <span className="flex animate-pop items-center gap-1.5 rounded-lg bg-gold px-2 py-0.5 font-semibold text-ink">
      <Sparkles size={16} className="shrink-0 animate-[pop_600ms_ease-out_2]" />
      <span className="min-w-0 flex-1">{KINDS[first.kind].announce(first.name)}</span>
      {rest.length > 0 && (
        <>
          <span aria-hidden>+{formatNumber(rest.length)}</span>
          <span className="sr-only">
            {rest.map(({ kind, name }) => `. ${KINDS[kind].announce(name)}`).join('')}
          </span>
        </>
      )}
    </span>
  );
}

/** A result's rewards: what this game has earned, and the nearest goal that is still open. */
export function NextGoal({ run }: { run: Pick<Run, 'id'> }): ReactNode {
  const goals = goalsOn(dayAt(useNow(30)).day, useProgress().progress);
  const { credited, reachedBefore } = useSaved(savedProgress);
  const isLatest = credited.at(-1) === run.id;
  const news = goals.filter(
    (goal) => isLatest && isReached(goal) && !reachedBefore.includes(goal.id),
  );
  const next = findNextGoal(goals);
  const Icon = next ? KINDS[next.kind].icon : Trophy;
  return (
    <Link
      href="/today"
      className="relative grid grid-cols-1 gap-1 rounded-xl bg-ink p-1.5 text-sm hover:bg-well"
    >
      <span role="status" className="empty:hidden">
        <News goals={news} />
      </span>
      <span className="flex flex-wrap items-center gap-x-2 px-1">
        <span className="flex items-center gap-1.5">
          <Icon size={16} className="shrink-0 text-gold" />
          <span className="sr-only">{t('Next goal:')} </span>
          {next?.task ?? t('Every goal reached. Each day brings new missions.')}
        </span>
        {next && (
          <span className="flex-1 basis-24">
            <Meter label={t('Progress')} value={next.value} target={next.target} />
          </span>
        )}
      </span>
    </Link>
  );
}
