import { DAILY_LATE_DAYS } from '@blokaz/api';
import { DAY } from '@blokaz/look';
import { refusal } from '../../http/refusal.ts';

/** Days since 1970, on a clock that is this many minutes ahead of UTC. */
export const today = (utcOffset = 0): number =>
  Math.floor((Date.now() / 1000 + utcOffset * 60) / DAY);

/** From this moment, in unix seconds, a day's board takes no more tries. */
export const closingOf = (day: number): number => (day + 1 + DAILY_LATE_DAYS) * DAY;

export function requireBegun(day: number): void {
  if (day > today()) throw refusal('too-early.daily', { today: today() }).lastingUntil(day * DAY);
}

export function requireOpen(day: number): void {
  requireBegun(day);
  if (Date.now() / 1000 >= closingOf(day))
    throw refusal('too-late.daily', { days: DAILY_LATE_DAYS });
}
