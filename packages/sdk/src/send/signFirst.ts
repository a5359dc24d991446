// A permit and a consent are both signed before the call that carries them, and have one shape.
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

/** Gives the message a `deadline`, which outlasts the call that is signed next. */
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
