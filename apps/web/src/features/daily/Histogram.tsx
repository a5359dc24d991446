import type { ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { t } from '../../platform/words.ts';

export interface Bars {
  /** Each bar covers this many points, starting from 0. The last bar has no upper limit. */
  step: number;
  counts: number[];
}

const BARS_A_LABEL = 4;

/** How many players made each range of scores. The bar that holds `score` is gold. */
export function Histogram({ step, counts, score }: Bars & { score?: number }): ReactNode {
  const last = counts.length - 1;
  const own = score === undefined ? -1 : Math.min(Math.floor(score / step), last);
  const most = Math.max(1, ...counts);
  function describe(count: number, bar: number): string {
    const from = bar * step;
    return bar === last
      ? t(
          '{count, plural, one {{from, number} or more: # player} other {{from, number} or more: # players}}',
          { count, from },
        )
      : t(
          '{count, plural, one {{from, number} to {to, number}: # player} other {{from, number} to {to, number}: # players}}',
          { count, from, to: from + step - 1 },
        );
  }
  return (
    <div dir="ltr">
      <ol aria-label={t('The day’s scores')} className="flex h-20 items-end gap-0.5">
        {counts.map((count, bar) => (
          <li
            key={bar}
            title={describe(count, bar)}
            aria-hidden={count === 0 && bar !== own}
            aria-current={bar === own || undefined}
            style={{ height: count ? `max(6px, ${(100 * count) / most}%)` : 2 }}
            className={`relative flex-1 rounded-t forced-colors:border ${bar === own ? 'bg-gold' : count ? 'bg-cyan-400' : 'bg-raised'}`}
          >
            <span className="sr-only">{describe(count, bar)}</span>
          </li>
        ))}
      </ol>
      <div aria-hidden className="flex text-xs text-muted *:flex-1">
        {counts.map(
          (_, bar) => bar % BARS_A_LABEL === 0 && <span key={bar}>{formatNumber(bar * step)}</span>,
        )}
      </div>
    </div>
  );
}
