import { useState, type ReactNode } from 'react';
import { formatEther } from 'viem';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { DailyPlot, PlayPlots, sumOf, useDays, type Day } from '../days.tsx';
import { Plot } from '../Plot.tsx';
import { countOf, showSum } from './english.ts';
import { HouseCup } from './HouseCup.tsx';
import { Pause } from './Pause.tsx';
import { STATUS_SECONDS, useStatus, type Status } from './status.ts';

const SAMPLES = 36;

/** How long the sponsor's balance will last at its mean daily spend over the last week, or since spending began. */
function describeRunway({ sponsor }: Status, days: Day[]): string {
  if (!sponsor) return 'There is no sponsor';
  const balance = Number(formatEther(sponsor.balance));
  const week = days.slice(
    Math.max(
      days.length - 7,
      days.findIndex(({ spent }) => spent > 0),
    ),
  );
  const left = Math.floor(balance / (sumOf(week, 'spent') / week.length));
  return `${showSum(balance, 'CELO')} left: ${left <= 365 ? countOf(left, 'day') : 'over a year'} at this rate`;
}

function LagPlot({ lag, readAt }: { lag: number; readAt: number }): ReactNode {
  const [seen, setSeen] = useState({
    readAt: 0,
    lags: Array<number | undefined>(SAMPLES).fill(undefined),
  });
  if (seen.readAt !== readAt) setSeen({ readAt, lags: [...seen.lags.slice(1), lag] });
  const bars = seen.lags.map((value, index) => {
    const ago = (SAMPLES - 1 - index) * STATUS_SECONDS;
    return { value, label: ago ? `${ago} s ago` : 'Now' };
  });
  return <Plot title="Index lag" headline={`${countOf(lag, 'block')} behind`} bars={bars} />;
}

export function Overview(): ReactNode {
  const query = useStatus();
  const days = useDays();
  const status = query.data;
  return (
    <>
      {query.isError ? (
        <Note tone="error">
          The server cannot check the deployment, so these figures may be old.
        </Note>
      ) : (
        status?.problems.length === 0 && (
          <Note tone="good">Nothing is wrong, and every token is covered.</Note>
        )
      )}
      {status?.problems.map(({ key, text }) => (
        <Note key={key} tone="warning">
          {text}
        </Note>
      ))}
      <Pause />
      <HouseCup />
      <Loaded query={days}>
        {(all) => (
          <PlayPlots days={all}>
            <DailyPlot
              title="Revenue"
              days={all}
              figure="revenue"
              show={(sum) => showSum(sum, 'USD')}
            />
            <DailyPlot
              title="The sponsor’s spending"
              days={all}
              figure="spent"
              show={(sum) => showSum(sum, 'CELO')}
              headline={status && describeRunway(status, all)}
            />
            {status && <LagPlot lag={status.lag ?? 0} readAt={query.dataUpdatedAt} />}
          </PlayPlots>
        )}
      </Loaded>
    </>
  );
}
