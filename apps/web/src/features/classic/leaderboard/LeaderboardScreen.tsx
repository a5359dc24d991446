import { getCurrentEpoch, WEEK_SECONDS } from '@blokaz/sdk';
import { ChevronLeft, ChevronRight, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { refresh } from '../../../chain/reading/queries.ts';
import { parseId, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { formatDuration } from '../../../platform/format.ts';
import { IconButton } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { usePull } from '../../../platform/ui/usePull.ts';
import { LISTS, Week } from './Week.tsx';

const DATES = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

export function LeaderboardScreen(): ReactNode {
  const now = useChainNow();
  const current = useRead(
    ['epoch', Math.floor(now / WEEK_SECONDS)],
    (blokaz) => getCurrentEpoch(blokaz),
    {
      isLive: true,
      placeholderData: (before) => before,
    },
  );
  const [query, setQuery] = useSearchParams();
  const wanted = parseId(query.get('week'));
  const list = LISTS.find((name) => name === query.get('list'));
  const { isPulled, handlers } = usePull(() => void refresh());

  return (
    <Page
      title="Leaderboard"
      actions={<IconButton icon={RotateCw} label="Refresh" onClick={() => void refresh()} />}
      {...handlers}
    >
      {isPulled && <p className="text-center text-sm text-muted">Let go to refresh</p>}
      <Loaded query={current}>
        {(thisWeek) => {
          const epoch = wanted !== undefined && wanted < thisWeek ? wanted : thisWeek;
          const weeksAgo = Number(thisWeek - epoch);
          const queryOf = (week: bigint, ofList = list): URLSearchParams =>
            new URLSearchParams({
              ...(week < thisWeek && { week: String(week) }),
              ...(ofList && { list: ofList }),
            });
          const show = (week: bigint): void => setQuery(queryOf(week), { replace: true });
          const start = Number(epoch) * WEEK_SECONDS;
          const end = start + WEEK_SECONDS;
          const dates = DATES.formatRange(start * 1000, (end - 1) * 1000);
          return (
            <>
              <div className="flex items-center rounded-2xl bg-well p-1 text-center">
                <IconButton
                  icon={ChevronLeft}
                  label="Earlier week"
                  onClick={() => show(epoch - 1n)}
                />
                <div className="flex-1 leading-tight">
                  <h2 className="font-semibold">
                    {['This week', 'Last week'][weeksAgo] ?? `${weeksAgo} weeks ago`}
                    {weeksAgo === 0 && (
                      <span className="text-sm font-normal text-muted">{` ends in ${formatDuration(end - now)}`}</span>
                    )}
                  </h2>
                  <p className="text-sm text-muted">{dates}</p>
                </div>
                <IconButton
                  icon={ChevronRight}
                  label="Later week"
                  disabled={weeksAgo === 0}
                  onClick={() => show(epoch + 1n)}
                />
              </div>
              <Week
                epoch={epoch}
                list={list}
                hrefOf={(name) => `/leaderboard?${queryOf(epoch, name)}`}
                now={now}
                isCurrent={weeksAgo === 0}
              />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
