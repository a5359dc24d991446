import { DAILY_MOVE_LIMIT } from '@blokaz/api';
import { dailyDealSeed } from '@blokaz/engine';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { endOfDay, streakAt } from '../../game/runs/dailyStreak.ts';
import { hasEnded, isLeft } from '../../game/runs/run.ts';
import { writeDeal } from '../../game/runs/script.ts';
import { dailyBest, stats } from '../../game/runs/stats.ts';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import type { Mode } from '../../game/screen/mode.ts';
import { useLocalMode } from '../../game/screen/useLocalMode.tsx';
import { formatTime } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { toast } from '../../platform/toasts.ts';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { unixNow, useNow } from '../../platform/ui/useNow.ts';
import { t, tIn } from '../../platform/words.ts';
import { BoardButton } from './BoardButton.tsx';
import { dailySlot } from './slot.ts';

const DailyResult = lazy(async () => ({
  default: (await import('./DailyResult.tsx')).DailyResult,
}));
const loadSharing = (): Promise<typeof import('./shareDaily.ts')> => import('./shareDaily.ts');

/** Adds the day's board, and the Daily's own way of sharing, to a result. */
function withDay(ending: NonNullable<Mode['ending']>, day: number): Mode['ending'] {
  const { run } = ending;
  return {
    ...ending,
    note: (
      <Boundary
        fallback={<p className="text-sm text-muted">{t('Reload to see the day’s board.')}</p>}
      >
        <Suspense>
          <DailyResult run={run} day={day} />
        </Suspense>
      </Boundary>
    ),
    onShare: () =>
      void loadSharing().then(
        ({ shareDaily }) => shareDaily({ ...run, day }),
        () => toast(t('That did not load. Check your connection, and reload.')),
      ),
  };
}

const dealDay = (): number => Number(dailyDealSeed(unixNow()));

export function DailyScreen(): ReactNode {
  // The timer only forces a render. Its value may be 30 seconds old, so the day is read from the clock.
  useNow(30);
  const today = dealDay();
  const all = useSaved(stats);
  const slot = dailySlot();
  // A game that is in play at midnight UTC can be finished, and its result stays up until the player leaves.
  const [arrivedTo] = useState(slot.get);
  const mode = useLocalMode({
    slot,
    deal() {
      const day = dealDay();
      return { day, deal: writeDeal(BigInt(day)), moveLimit: DAILY_MOVE_LIMIT };
    },
    isStale: (run) =>
      run.day === dealDay()
        ? !run.moves && !run.moveLimit
        : !run.moves || isLeft(run) || (run === arrivedTo && hasEnded(run)),
  });

  const streak = streakAt(all.dailies, unixNow());
  const day = mode.run?.day ?? today;
  const { moveCount } = mode.game;
  const limit = mode.onMove && mode.run?.moveLimit;
  const status = [
    limit &&
      (moveCount
        ? t('{count, plural, one {# move left} other {# moves left}}', { count: limit - moveCount })
        : t('{count, plural, one {# move} other {# moves}}', { count: limit })),
    day !== today
      ? t('An earlier day’s deal. Today’s comes next.')
      : !(limit && moveCount) &&
        `${streak > 0 ? t('{count, plural, one {Streak: # day} other {Streak: # days}}', { count: streak }) : t('One deal for everyone')} · ${tIn('the next Daily deal', 'next at {time}', { time: formatTime(endOfDay(today)) })}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const target = { label: day === today ? t('Today') : t('That day'), score: dailyBest(all, day) };
  // Preload the sharing code, since a browser allows sharing only straight after a press.
  useEffect(() => void loadSharing().catch(console.warn), []);
  const ending = mode.ending && withDay(mode.ending, day);
  const line =
    moveCount > 0 ? (
      status
    ) : (
      <>
        {status} ·{' '}
        <BoardButton day={today} className="link">
          {tIn('the day’s ranking of scores', 'Board')}
        </BoardButton>
      </>
    );
  return <GameScreen mode={{ ...mode, ending, title: t('Daily'), status: line, target }} />;
}
