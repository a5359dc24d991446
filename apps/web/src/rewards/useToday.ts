import { nextLevel } from '../adventure/progress.ts';
import { adventure } from '../stores/adventure.ts';
import { stats } from '../stores/stats.ts';
import { dayAt, streakAt } from '../stores/streak.ts';
import { useSaved } from '../stores/useSaved.ts';
import { useNow } from '../ui/useNow.ts';
import { missionsOn, type Mission } from './missions.ts';
import { useProgress } from './useProgress.ts';

export interface Today {
  /** Unix seconds. */
  now: number;
  day: number;
  hasPlayedDaily: boolean;
  streak: number;
  /** None once all are won. */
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
