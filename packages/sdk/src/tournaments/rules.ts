// The contract's numbers and sums. `test/rules.test.ts` holds each to the contract itself.

const MINUTE = 60;
const DAY = 86_400;

/** What a tournament's terms may be. Times are in seconds. */
export const TOURNAMENT_LIMITS = {
  nameBytes: 48,
  players: { min: 2, max: 64 },
  attempts: { min: 1, max: 10 },
  /** A multiple of 3. */
  moves: { replay: { min: 3, max: 3000 }, live: { min: 3, max: 300 } },
  /** From creation to the start. */
  longestWait: 90 * DAY,
  length: { min: 20 * MINUTE, max: 30 * DAY },
  /** Joining closes at least this long before the end. */
  joinMargin: 10 * MINUTE,
  /** How long after the end an open game may still finish. */
  grace: 15 * MINUTE,
  /** A Live game ends if a turn waits for more blocks than this. */
  turnBlocks: 8191,
} as const;

/** What the protocol takes of the entry fees, and the weekly pool again. */
const CUT_PERCENT = 5n;
const PLACE_WEIGHTS = [50n, 25n, 15n];

/** What the winners share. */
export function prizePoolOf(fees: bigint, sponsorship = 0n): bigint {
  return fees - 2n * ((fees * CUT_PERCENT) / 100n) + sponsorship;
}

/** What each of these scores wins. Zero wins nothing, and tied scores share the places that they span. */
export function splitPrizes(pool: bigint, scores: readonly number[]): bigint[] {
  const weightOfFirst = (places: number): bigint =>
    PLACE_WEIGHTS.slice(0, places).reduce((sum, weight) => sum + weight, 0n);
  const total = weightOfFirst(scores.filter((score) => score > 0).length);
  return scores.map((score) => {
    if (score === 0) return 0n;
    const above = scores.filter((other) => other > score).length;
    const tied = scores.filter((other) => other === score).length;
    return (pool * (weightOfFirst(above + tied) - weightOfFirst(above))) / (total * BigInt(tied));
  });
}
