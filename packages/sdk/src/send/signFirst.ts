// Permits and consents are both signed before the call that includes them, and their signatures have the same shape.
import { parseSignature, zeroHash, type Hex, type TypedDataDefinition } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { getChainTime } from '../getChainTime.ts';
import { SIGNATURE_SECONDS } from './forwarder.ts';
import { signPlainly } from './signPlainly.ts';

export interface DatedSignature {
  deadline: bigint;
  v: number;
  r: Hex;
  s: Hex;
}

export const NO_SIGNATURE: DatedSignature = { deadline: 0n, v: 0, r: zeroHash, s: zeroHash };

/** Adds a `deadline` to the message and signs it. The deadline is later than that of the call that is signed next. */
export async function signFirst(
  blokaz: Blokaz,
  wallet: Wallet,
  typed: TypedDataDefinition,
): Promise<DatedSignature> {
  const deadline = BigInt((await getChainTime(blokaz)) + 3 * SIGNATURE_SECONDS);
  const message = { ...typed.message, deadline };
  const { r, s, yParity } = parseSignature(await signPlainly(wallet, { ...typed, message }));
  return { deadline, v: 27 + yParity, r, s };
}
