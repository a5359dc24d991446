// The Daily's streak, which the app and the server both count.

/** A day on which the Daily was finished. Both fields are counted in days since 1970. */
export interface DailyDay {
  /** The UTC day, which fixes the deal. */
  day: number;
  /** The day on the player's own calendar. */
  date: number;
}

/**
 * The deal changes at UTC midnight, which is in the middle of many players' day. So a streak continues for a
 * player who plays every deal, and also for one who plays on every local date, and its length is the larger of the
 * two counts. Days that a wrong clock put in the future are ignored until they come.
 */
export function countStreak(played: readonly DailyDay[], today: DailyDay): number {
  let later = today;
  const days = new Set<number>();
  const dates = new Set<number>();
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
