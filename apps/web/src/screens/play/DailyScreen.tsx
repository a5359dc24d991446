import { dailyDealSeed } from '@blokaz/engine';
import { useState, type ReactNode } from 'react';
import { GameScreen } from '../../game/GameScreen.tsx';
import { runSlot } from '../../runs/machine.ts';
import { hasEnded, writeDeal } from '../../runs/run.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { dailyStreak, stats } from '../../stores/stats.ts';
import { formatDuration, plural } from '@blokaz/look';
import { unixNow, useNow } from '../../ui/useNow.ts';
import { useLocalMode } from './useLocalMode.tsx';

const dayAt = (unixSeconds: number): number => Number(dailyDealSeed(unixSeconds));

export function DailyScreen(): ReactNode {
  const now = useNow(30);
  const today = dayAt(now);
  const all = useSaved(stats);
  const slot = runSlot('daily');
  // A game under way at midnight is played out, and its result stays up until the player leaves.
  const [arrivedTo] = useState(slot.get);
  const mode = useLocalMode({
    slot,
    deal() {
      const day = dayAt(unixNow());
      return { day, deal: writeDeal(BigInt(day)) };
    },
    isStale: (run) =>
      run.day! < today && (run.moves === '' || (run === arrivedTo && hasEnded(run))),
  });

  const streak = dailyStreak(all, today);
  const wait = Math.ceil(((today + 1) * 86_400 - now) / 60) * 60;
  const status =
    (mode.run?.day ?? today) < today
      ? 'An earlier day’s deal. Today’s comes next.'
      : `${streak > 0 ? `Streak: ${plural(streak, 'day')}` : 'One deal for everyone'} · next in ${formatDuration(wait)}`;
  const target = { label: 'Today', score: all.daily.day === today ? all.daily.best : 0 };
  return <GameScreen mode={{ ...mode, title: 'Daily', status, target }} />;
}
