import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRead } from '../../chain/reading/useRead.ts';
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
  new Date(day * 86_400_000).toLocaleDateString('en', {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });

export function DailyPlot({
  days,
  figure,
  headline,
  ...plot
}: {
  days: Day[];
  figure: Figure;
  title: string;
  unit?: string;
  headline?: string;
}): ReactNode {
  return (
    <Plot
      {...plot}
      headline={
        headline ?? `${showFigure(sumOf(days, figure))}${plot.unit ?? ''} in ${days.length} days`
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
    sumOf(some, 'newcomers') ? (100 * sumOf(some, figure)) / sumOf(some, 'newcomers') : undefined;
  const rate = rateOf(due);
  return (
    <Plot
      title={after === 1 ? 'Back the next day' : 'Back a week later'}
      headline={rate === undefined ? 'Too early to say' : `${Math.round(rate)}% of newcomers`}
      bars={due.map((day) => ({ label: labelOf(day), value: rateOf([day]) }))}
      unit="%"
    />
  );
}

export function PlayPlots({ days, children }: { days: Day[]; children?: ReactNode }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        <DailyPlot
          title="Players"
          days={days}
          figure="players"
          headline={`${showFigure(days.at(-1)!.players)} today`}
        />
        <DailyPlot title="Games" days={days} figure="games" />
        <ReturnPlot days={days} after={1} />
        <ReturnPlot days={days} after={7} />
        {children}
      </div>
      <p className="text-xs text-muted">
        These count games on the chain, and first tries at the Daily. Days are in UTC.
      </p>
    </>
  );
}
