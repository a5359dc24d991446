export const CLOCKS = {
  '1 min': 60,
  '5 min': 300,
  '1 hour': 3600,
  '1 day': 86_400,
  '3 days': 259_200,
};

/** A stake that an outage or a night could lose. The app offers no such duel to strangers. */
export function isClockRisky({
  stake = 0n,
  moveSeconds,
}: {
  stake?: bigint;
  moveSeconds: number;
}): boolean {
  return stake > 0n && moveSeconds < CLOCKS['1 day'];
}
