import { dayAt, streakAt } from '../../game/runs/dailyStreak.ts';
import { stats } from '../../game/runs/stats.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { useNow } from '../../platform/ui/useNow.ts';
import { nextLevel } from '../adventure/progress.ts';
import { adventure } from '../adventure/savedAdventure.ts';
import { missionsOn, type Mission } from './missions.ts';
import { useProgress } from './useProgress.ts';

export interface Today {
  /** Unix seconds. */
  now: number;
  day: number;
  hasPlayedDaily: boolean;
  streak: number;
  /** The next Adventure level, or `undefined` once all are won. */
  level?: number;
  missions: Mission[];
}

export function useToday(): Today {
  const now = useNow(15);
  const { day } = dayAt(now);
  const { dailies } = useSaved(stats);
  return {
    now,
    day,
    hasPlayedDaily: dailies.some((one) => one.day === day),
    streak: streakAt(dailies, now),
    level: nextLevel(useSaved(adventure).stars),
    missions: missionsOn(day, useProgress().progress),
  };
}
