import { countStreak, DAY, type DailyDay } from '@blokaz/look';

export function dayAt(unixSeconds: number): DailyDay {
  const offset = new Date(unixSeconds * 1000).getTimezoneOffset() * 60;
  return { day: Math.floor(unixSeconds / DAY), date: Math.floor((unixSeconds - offset) / DAY) };
}

export function endOfDay(day: number): number {
  return (day + 1) * DAY;
}

/** The streak as it stands at this moment, on this device's calendar. */
export function streakAt(played: readonly DailyDay[], unixSeconds: number): number {
  return countStreak(played, dayAt(unixSeconds));
}
