import { Check, Flame, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayAt, endOfDay } from '../../../game/runs/dailyStreak.ts';
import { dailyBest, stats } from '../../../game/runs/stats.ts';
import { formatDate, formatTime } from '../../../platform/format.ts';
import { rich } from '../../../platform/rich.tsx';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { t } from '../../../platform/words.ts';
import { BoardButton } from '../../daily/BoardButton.tsx';
import { dailySlot } from '../../daily/slot.ts';
import type { Today } from '../useToday.ts';

function weekdayOf(date: number, weekday: 'narrow' | 'long'): string {
  return formatDate(date * 86_400, { weekday, timeZone: 'UTC' });
}

/** The last seven days of the player's own calendar. */
function Week({ today }: { today: number }): ReactNode {
  const { dailies } = useSaved(stats);
  return (
    <ol aria-label={t('The last seven days')} className="flex justify-between gap-1">
      {[6, 5, 4, 3, 2, 1, 0].map((ago) => {
        const isPlayed = dailies.some(({ date }) => date === today - ago);
        return (
          <li
            key={ago}
            className={`relative grid size-7.5 place-items-center rounded-lg text-[13px] font-semibold ${isPlayed ? 'bg-orange-400 text-ink' : 'bg-ink text-muted'} ${ago === 0 ? 'ring-2 ring-orange-400' : ''}`}
          >
            <span aria-hidden>
              {isPlayed ? <Check size={16} strokeWidth={3} /> : weekdayOf(today - ago, 'narrow')}
            </span>
            <span className="sr-only">
              {isPlayed
                ? t('{day}: played', { day: weekdayOf(today - ago, 'long') })
                : t('{day}: not played', { day: weekdayOf(today - ago, 'long') })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function DailyCard({ now, day, hasPlayedDaily, streak }: Today): ReactNode {
  const run = useSaved(dailySlot());
  const best = dailyBest(useSaved(stats), day);
  const isUnderWay = run?.status === 'playing' && run.day === day && run.moves !== '';
  const invitation = streak > 0 ? t('Play to keep your streak') : t('One deal for everyone');
  return (
    <section className="grid grid-cols-1 content-between gap-3 rounded-3xl bg-panel bg-linear-to-br from-orange-400/15 to-70% p-4">
      <div className="flex flex-wrap items-center gap-x-3">
        <div className="flex-1 basis-32">
          <h2 className="text-xl/[1.2] font-bold">{t('Daily')}</h2>
          <p className="text-sm">
            {hasPlayedDaily
              ? t('Done! Your best today: {score, number}', { score: best })
              : invitation}
          </p>
          <p className="text-xs text-muted">
            {t('Next deal at {time}', { time: formatTime(endOfDay(day)) })}
          </p>
        </div>
        <p className="grid justify-items-center text-xs text-muted">
          {rich(
            '{count, plural, one {<figure>#</figure> day streak} other {<figure>#</figure> day streak}}',
            {
              count: streak,
              figure: (figure) => (
                <span className="flex items-center text-3xl/none font-bold text-white">
                  <Flame
                    size={30}
                    className={streak > 0 ? 'fill-orange-400 text-orange-400' : 'text-muted'}
                  />
                  {figure}
                </span>
              ),
            },
          )}
        </p>
      </div>
      <Week today={dayAt(now).date} />
      <BoardButton day={day} className="link -my-1 min-h-8 text-sm">
        {t('See the board and calendar')}
      </BoardButton>
      <ButtonLink href="/daily" icon={Play} look={hasPlayedDaily ? 'secondary' : 'primary'}>
        {isUnderWay
          ? t('Continue the Daily')
          : hasPlayedDaily
            ? t('Open the Daily')
            : t('Play the Daily')}
      </ButtonLink>
    </section>
  );
}
