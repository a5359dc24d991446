import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRead } from '../../chain/reading/useRead.ts';
import { formatDate, formatPercent } from '../../platform/format.ts';
import { t, tIn } from '../../platform/words.ts';
import { Plot, showFigure } from './Plot.tsx';

export type Day = api.AnswerOf<typeof api.getStats>['days'][number];
type Figure = Exclude<keyof Day, 'day'>;

export function useDays(): UseQueryResult<Day[]> {
  return useRead(['stats'], async (blokaz) => (await callServer(blokaz, api.getStats, {})).days, {
    refetchInterval: 60_000,
  });
}

export const sumOf = (days: Day[], figure: Figure): number =>
  days.reduce((sum, day) => sum + day[figure], 0);

const labelOf = ({ day }: Day): string =>
  formatDate(day * 86_400, { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function DailyPlot({
  days,
  figure,
  headline,
  show = showFigure,
  ...plot
}: {
  days: Day[];
  figure: Figure;
  title: string;
  show?(value: number): string;
  headline?: string;
}): ReactNode {
  return (
    <Plot
      {...plot}
      show={show}
      headline={
        headline ??
        t('{days, plural, one {{total} in # day} other {{total} in # days}}', {
          total: show(sumOf(days, figure)),
          days: days.length,
        })
      }
      bars={days.map((day) => ({ label: labelOf(day), value: day[figure] }))}
    />
  );
}

/** The share of newcomers who came back `after` days later. A day is counted only once its return day has ended. */
function ReturnPlot({ days, after }: { days: Day[]; after: 1 | 7 }): ReactNode {
  const figure = after === 1 ? 'backNextDay' : 'backInAWeek';
  const due = days.slice(0, -after - 1);
  const rateOf = (some: Day[]): number | undefined =>
    sumOf(some, 'newcomers') ? sumOf(some, figure) / sumOf(some, 'newcomers') : undefined;
  const rate = rateOf(due);
  return (
    <Plot
      title={after === 1 ? t('Back the next day') : t('Back a week later')}
      headline={
        rate === undefined
          ? t('Too early to say')
          : t('{percent} of newcomers', { percent: formatPercent(rate) })
      }
      bars={due.map((day) => ({ label: labelOf(day), value: rateOf([day]) }))}
      show={(share) => formatPercent(share, 2)}
    />
  );
}

export function PlayPlots({ days, children }: { days: Day[]; children?: ReactNode }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        <DailyPlot
          title={t('Players')}
          days={days}
          figure="players"
          headline={tIn('a count of players', '{count, number} today', {
            count: days.at(-1)!.players,
          })}
        />
        <DailyPlot title={t('Games')} days={days} figure="games" />
        <ReturnPlot days={days} after={1} />
        <ReturnPlot days={days} after={7} />
        {children}
      </div>
      <p className="text-xs text-muted">
        {t('These count games on the chain, and first tries at the Daily. Days are in UTC.')}
      </p>
    </>
  );
}
