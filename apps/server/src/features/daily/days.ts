import { DAY, DAILY_LATE_DAYS } from '@blokaz/look';
import { Refusal } from '../../http/refusal.ts';

/** Days since 1970, on a clock that is this many minutes ahead of UTC. */
export const today = (utcOffset = 0): number =>
  Math.floor((Date.now() / 1000 + utcOffset * 60) / DAY);

/** From this moment, in unix seconds, a day's board takes no more tries. */
export const closingOf = (day: number): number => (day + 1 + DAILY_LATE_DAYS) * DAY;

export function requireBegun(day: number): void {
  if (day > today())
    throw new Refusal('too-early', `That Daily has not begun. Today is day ${today()}.`, day * DAY);
}

export function requireOpen(day: number): void {
  requireBegun(day);
  if (Date.now() / 1000 >= closingOf(day))
    throw new Refusal(
      'too-late',
      `A Daily’s board closes ${DAILY_LATE_DAYS} days after its day ends, and that one has closed.`,
    );
}
