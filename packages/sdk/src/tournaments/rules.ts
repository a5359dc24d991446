// Copies of the contract's limits and prize arithmetic. `test/rules.test.ts` checks each against the contract.

const MINUTE = 60;
const DAY = 86_400;

/** What a tournament's terms may be. Times are in seconds. */
export const TOURNAMENT_LIMITS = {
  /** Unicode code points, in any script. */
  nameLength: 48,
  players: { min: 2, max: 5000 },
  /** How many places can be paid. `largestShare` is the largest weight that one place can have. */
  places: { min: 1, max: 100 },
  largestShare: 2 ** 32 - 1,
  /** The prize shares of a tournament that names none. */
  usualShares: [50, 25, 15],
  review: { min: 60 * MINUTE, max: 3 * DAY },
  /** The most gas that one page of a settlement takes. */
  pageGas: 5_000_000n,
  /** The longest reason that a referee can give for a strike. */
  reasonBytes: 200,
  attempts: { min: 1, max: 10 },
  /** A multiple of 3. */
  moves: { replay: { min: 3, max: 3000 }, live: { min: 3, max: 300 } },
  /** The longest time from creation to the start. */
  longestWait: 90 * DAY,
  length: { min: 20 * MINUTE, max: 30 * DAY },
  /** Joining closes at least this long before the end. */
  joinMargin: 10 * MINUTE,
  /** How long after the end an open game may still finish. */
  grace: 15 * MINUTE,
  /** A Live game ends if a turn waits for more blocks than this. */
  turnBlocks: 8191,
} as const;

/** The percentage of the entry fees that goes to the protocol. The same percentage again goes to the weekly pool. */
const CUT_PERCENT = 5n;

/** What the winners share. */
export function prizePoolOf(fees: bigint, sponsorship = 0n): bigint {
  return fees - 2n * ((fees * CUT_PERCENT) / 100n) + sponsorship;
}

/** What each of these scores wins. Zero wins nothing, and tied scores share the places that they span. */
export function splitPrizes(
  pool: bigint,
  scores: readonly number[],
  shares: readonly number[] = TOURNAMENT_LIMITS.usualShares,
): bigint[] {
  const weightOfFirst = (places: number): bigint =>
    BigInt(shares.slice(0, places).reduce((sum, weight) => sum + weight, 0));
  const ranked = scores.filter((score) => score > 0).sort((a, b) => b - a);
  const prizes = new Map<number, bigint>();
  for (const score of new Set(ranked.slice(0, shares.length))) {
    const first = ranked.indexOf(score);
    const last = ranked.lastIndexOf(score) + 1;
    const weight = weightOfFirst(last) - weightOfFirst(first);
    prizes.set(score, (pool * weight) / (weightOfFirst(ranked.length) * BigInt(last - first)));
  }
  return scores.map((score) => prizes.get(score) ?? 0n);
}
