const DAY = 86_400;

/** A day on which the Daily was finished. Both are counted in days since 1970. */
export interface DailyDay {
  /** The UTC day, which fixes the deal. */
  day: number;
  /** The day on the player's own calendar. */
  date: number;
}

export function dayAt(unixSeconds: number): DailyDay {
  const offset = new Date(unixSeconds * 1000).getTimezoneOffset() * 60;
  return { day: Math.floor(unixSeconds / DAY), date: Math.floor((unixSeconds - offset) / DAY) };
}

export function endOfDay(day: number): number {
  return (day + 1) * DAY;
}

/**
 * The streak as it stands now. The deal turns in the middle of many players' day, so it holds for
 * one who plays every deal and for one who plays on every date, and is the larger of those counts.
 * Days that a wrong clock put in the future are left out until they come.
 */
export function streakAt(played: readonly DailyDay[], unixSeconds: number): number {
  let later = dayAt(unixSeconds);
  const [days, dates] = [new Set<number>(), new Set<number>()];
  const newestFirst = played
    .filter(({ day }) => day <= later.day)
    .sort((a, b) => b.day - a.day || b.date - a.date);
  for (const one of newestFirst) {
    if (later.day - one.day > 1 && later.date - one.date > 1) break;
    days.add(one.day);
    dates.add(one.date);
    later = one;
  }
  return Math.max(days.size, dates.size);
}
