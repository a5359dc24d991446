import { getCurrentEpoch, WEEK_SECONDS } from '@blokaz/sdk';
import { ChevronLeft, ChevronRight, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { refresh } from '../../../chain/reading/queries.ts';
import { parseId, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { formatDuration } from '../../../platform/format.ts';
import { LOCALE } from '../../../platform/language.ts';
import { rich } from '../../../platform/rich.tsx';
import { IconButton } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { usePull } from '../../../platform/ui/usePull.ts';
import { t } from '../../../platform/words.ts';
import { LISTS, Week } from './Week.tsx';

const DATES = new Intl.DateTimeFormat(LOCALE, {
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
      title={t('Leaderboard')}
      actions={<IconButton icon={RotateCw} label={t('Refresh')} onClick={() => void refresh()} />}
      {...handlers}
    >
      {isPulled && <p className="text-center text-sm text-muted">{t('Let go to refresh')}</p>}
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
              <div className="flex items-center rounded-2xl bg-well p-1 text-center rtl:[&_svg]:-scale-x-100">
                <IconButton
                  icon={ChevronLeft}
                  label={t('Earlier week')}
                  onClick={() => show(epoch - 1n)}
                />
                <div className="flex-1 leading-tight">
                  <h2 className="font-semibold">
                    {weeksAgo === 0
                      ? rich('This week<small> ends in {time}</small>', {
                          time: formatDuration(end - now),
                          small: (words) => (
                            <span className="text-sm font-normal text-muted">{words}</span>
                          ),
                        })
                      : t('{count, plural, =1 {Last week} one {# week ago} other {# weeks ago}}', {
                          count: weeksAgo,
                        })}
                  </h2>
                  <p className="text-sm text-muted">{dates}</p>
                </div>
                <IconButton
                  icon={ChevronRight}
                  label={t('Later week')}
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
