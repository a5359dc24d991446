import { keccak_256 } from '@noble/hashes/sha3';
import { toWord } from './bytes.ts';

const TWO_TO_32 = 2 ** 32;
/** Up to here, a 32-bit output times `max` is exact in a double. */
const EXACT_MAX = 2 ** 21;

/** xorshift128+ with shifts 23, 18 and 5. Each 64-bit word is held as two 32-bit halves. */
export class DeterministicRNG {
  readonly #state = new Int32Array(4);

  constructor(seed: bigint) {
    const hash = new DataView(keccak_256(toWord(seed)).buffer);
    for (let half = 0; half < 4; half++) this.#state[half] = hash.getInt32(half * 4);
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return this.#step() / TWO_TO_32;
  }

  /** A whole number from 0 to `max - 1`. */
  nextInt(max: number): number {
    if (max > EXACT_MAX) return Number((BigInt(this.#step()) * BigInt(max)) >> 32n);
    return Math.floor(this.next() * max);
  }

  /** Advances the state and returns the top 32 bits of the output. */
  #step(): number {
    const state = this.#state;
    const aHigh = state[0]!;
    const aLow = state[1]!;
    const bHigh = state[2]!;
    const bLow = state[3]!;
    const xHigh = aHigh ^ ((aHigh << 23) | (aLow >>> 9));
    const xLow = aLow ^ (aLow << 23);

    state[0] = bHigh;
    state[1] = bLow;
    state[2] = xHigh ^ bHigh ^ (xHigh >>> 18) ^ (bHigh >>> 5);
    state[3] = xLow ^ bLow ^ ((xLow >>> 18) | (xHigh << 14)) ^ ((bLow >>> 5) | (bHigh << 27));

    const carry = ((aLow & bLow) | ((aLow | bLow) & ~(aLow + bLow))) >>> 31;
    return (aHigh + bHigh + carry) >>> 0;
  }
}
