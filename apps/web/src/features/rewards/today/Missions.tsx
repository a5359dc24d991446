import {
  Blocks,
  Check,
  Coins,
  Columns3,
  Footprints,
  Layers,
  Rows3,
  Shapes,
  TrendingUp,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { endOfDay } from '../../../game/runs/dailyStreak.ts';
import { formatDuration, formatTime } from '../../../platform/format.ts';
import { t, tIn } from '../../../platform/words.ts';
import { isReached } from '../goals.ts';
import { Meter } from '../Meter.tsx';
import type { MeasureName } from '../missions.ts';
import type { Today } from '../useToday.ts';
import { Section } from './Section.tsx';

const ICONS: Record<MeasureName, LucideIcon> = {
  lines: Rows3,
  points: Coins,
  pieces: Blocks,
  rows: Rows3,
  columns: Columns3,
  doubles: Layers,
  bars: Shapes,
  corners: Shapes,
  zigzags: Shapes,
  score: TrendingUp,
  combos: Zap,
  sweep: TrendingUp,
  moves: Footprints,
};

export function Missions({ now, day, missions }: Today): ReactNode {
  const minutesLeft = Math.ceil((endOfDay(day) - now) / 60);
  return (
    <Section
      title={t('Missions')}
      aside={tIn('time until the next missions', 'New in {time}', {
        time: formatDuration(minutesLeft * 60),
      })}
    >
      <ul className="grid grid-cols-1 gap-3.5 rounded-3xl bg-panel p-4">
        {missions.map((mission) => {
          const { id, measure, text, value, target } = mission;
          const isDone = isReached(mission);
          const Icon = isDone ? Check : ICONS[measure];
          return (
            <li key={id} className="relative flex items-center gap-3">
              <span
                className={`grid size-10 shrink-0 place-items-center rounded-xl ${isDone ? 'animate-pop bg-green-400 text-ink' : 'bg-ink text-cyan-300'}`}
              >
                <Icon size={22} strokeWidth={isDone ? 3 : 2} />
              </span>
              <div className="min-w-0 flex-1">
                <p className="leading-tight font-medium">
                  {text}
                  {isDone && <span className="sr-only">: {tIn('a mission’s state', 'done')}</span>}
                </p>
                <Meter label={text} value={value} target={target} />
              </div>
            </li>
          );
        })}
      </ul>
      <p className="px-1 text-xs text-muted">
        {missions.every(isReached)
          ? t('All three done!')
          : t('Any mode counts, as each game ends.')}{' '}
        {t('Everyone gets the next three at {time}.', { time: formatTime(endOfDay(day)) })}
      </p>
    </Section>
  );
}
