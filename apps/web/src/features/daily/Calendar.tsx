import type { ReactNode } from 'react';
import { dayAt, streakAt } from '../../game/runs/dailyStreak.ts';
import { stats } from '../../game/runs/stats.ts';
import { formatDate, formatNumber } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { useNow } from '../../platform/ui/useNow.ts';
import { t } from '../../platform/words.ts';
import { formatDay } from './tries.ts';

const WEEKS = 5;
/** The day number of the first Monday: day 0, the first of January 1970, was a Thursday. */
const FIRST_MONDAY = 4;

/** The last five weeks of the player's own calendar, with the days on which they finished a Daily. */
export function Calendar(): ReactNode {
  const { dailies } = useSaved(stats);
  const now = useNow(30);
  const today = dayAt(now).date;
  const start = today - ((today - FIRST_MONDAY) % 7) - 7 * (WEEKS - 1);
  const played = new Set(dailies.map(({ date }) => date));
  return (
    <section className="grid gap-1.5">
      <h3 className="font-semibold">
        {t('{count, plural, one {Streak: # day} other {Streak: # days}}', {
          count: streakAt(dailies, now),
        })}
      </h3>
      <div aria-hidden className="grid grid-cols-7 gap-1 text-center text-xs text-muted">
        {Array.from({ length: 7 }, (_, index) => (
          <span key={index}>
            {formatDate((start + index) * 86_400, { weekday: 'narrow', timeZone: 'UTC' })}
          </span>
        ))}
      </div>
      <ol aria-label={t('Calendar')} className="grid grid-cols-7 gap-1 text-center text-sm">
        {Array.from({ length: today - start + 1 }, (_, index) => start + index).map((date) => (
          <li
            key={date}
            aria-current={date === today ? 'date' : undefined}
            className={`relative rounded-lg py-1 aria-[current]:ring-2 aria-[current]:ring-white ${played.has(date) ? 'bg-gold font-semibold text-ink' : 'bg-ink text-muted'}`}
          >
            <span aria-hidden>{formatNumber(new Date(date * 86_400_000).getUTCDate())}</span>
            <span className="sr-only">
              {played.has(date)
                ? t('{day}: played', { day: formatDay(date) })
                : t('{day}: not played', { day: formatDay(date) })}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
