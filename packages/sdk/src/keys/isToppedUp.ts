/**
 * Whether a key's balance shows a top-up of `amount`. Half of it is enough, since the key may be paying fees meanwhile.
 * A smaller rise is not, since anyone can send the key a wei.
 */
export function isToppedUp(before: bigint, now: bigint, amount: bigint): boolean {
  return now - before > amount / 2n;
}
