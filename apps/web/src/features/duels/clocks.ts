import { t } from '../../platform/words.ts';

export const DAY_SECONDS = 86_400;

export const CLOCKS = {
  [t('1 min')]: 60,
  [t('5 min')]: 300,
  [t('1 hour')]: 3600,
  [t('1 day')]: DAY_SECONDS,
  [t('3 days')]: 3 * DAY_SECONDS,
};

/** Whether an outage or a night's sleep could lose the stake. The app offers no such duel to strangers. */
export function isClockRisky({
  stake = 0n,
  moveSeconds,
}: {
  stake?: bigint;
  moveSeconds: number;
}): boolean {
  return stake > 0n && moveSeconds < DAY_SECONDS;
}
