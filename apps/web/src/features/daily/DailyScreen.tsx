import { dailyDealSeed } from '@blokaz/engine';
import { DAILY_MOVE_LIMIT, formatTime, plural } from '@blokaz/look';
import { useState, type ReactNode } from 'react';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import { runSlot } from '../../game/runs/machine.ts';
import { hasEnded, isLeft, writeDeal } from '../../game/runs/run.ts';
import { dailyBest, stats } from '../../game/runs/stats.ts';
import { endOfDay, streakAt } from '../../game/runs/dailyStreak.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { unixNow, useNow } from '../../platform/ui/useNow.ts';
import { useLocalMode } from '../../game/screen/useLocalMode.tsx';

const dealDay = (): number => Number(dailyDealSeed(unixNow()));

export function DailyScreen(): ReactNode {
  // The tick only brings a render. A game that has just been dealt needs the day as it is now.
  useNow(30);
  const today = dealDay();
  const all = useSaved(stats);
  const slot = runSlot('daily');
  // A game under way as the day turns is played out, and its result stays up until the player leaves.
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
    limit && plural(limit - moveCount, 'move') + (moveCount ? ' left' : ''),
    day !== today
      ? 'An earlier day’s deal. Today’s comes next.'
      : !(limit && moveCount) &&
        `${streak > 0 ? `Streak: ${plural(streak, 'day')}` : 'One deal for everyone'} · next at ${formatTime(endOfDay(today))}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const target = { label: day === today ? 'Today' : 'That day', score: dailyBest(all, day) };
  return <GameScreen mode={{ ...mode, title: 'Daily', status, target }} />;
}
