export const CLOCKS = {
  '1 min': 60,
  '5 min': 300,
  '1 hour': 3600,
  '1 day': 86_400,
  '3 days': 259_200,
};

/** Whether an outage or a night's sleep could lose the stake. The app offers no such duel to strangers. */
export function isClockRisky({
  stake = 0n,
  moveSeconds,
}: {
  stake?: bigint;
  moveSeconds: number;
}): boolean {
  return stake > 0n && moveSeconds < CLOCKS['1 day'];
}
