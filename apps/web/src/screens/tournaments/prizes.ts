const WEIGHTS = [50n, 25n, 15n];

/** What is left of the fees after 5% for the protocol and 5% for the weekly pool. */
export function poolOf(fees: bigint): bigint {
  return fees - 2n * ((fees * 5n) / 100n);
}

/** What each place would win if this many players scored, with no ties. */
export function prizesOf(pool: bigint, scorers: number): bigint[] {
  const weights = WEIGHTS.slice(0, scorers);
  const total = weights.reduce((sum, weight) => sum + weight, 0n);
  return weights.map((weight) => (pool * weight) / total);
}
