import type { Address, TypedDataDefinition } from 'viem';
import { getChainId } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { getChainTime } from '../getChainTime.ts';
import { countForwarded, SIGNATURE_SECONDS } from './forwarder.ts';
import type { SignedCall } from './order.ts';
import { signPlainly } from './signPlainly.ts';

const TYPES = {
  ForwardRequest: [
    { name: 'from', type: 'address' },
    { name: 'to', type: 'address' },
    { name: 'value', type: 'uint256' },
    { name: 'gas', type: 'uint256' },
    { name: 'nonce', type: 'uint256' },
    { name: 'deadline', type: 'uint48' },
    { name: 'data', type: 'bytes' },
  ],
} as const;

/** The EIP-712 typed data that is signed for a call. */
export function describeSignedCall(
  message: Omit<SignedCall, 'signature'>,
  { chainId, forwarder }: { chainId: number; forwarder: Address },
): TypedDataDefinition {
  const domain = { name: 'Blokaz', version: '1', chainId, verifyingContract: forwarder };
  return { domain, types: TYPES, primaryType: 'ForwardRequest', message };
}

export async function signCall(
  blokaz: Blokaz,
  wallet: Wallet,
  { forwarder, ...call }: Pick<SignedCall, 'to' | 'data' | 'gas'> & { forwarder: Address },
): Promise<SignedCall> {
  const from = wallet.account.address;
  const [chainId, nonce, now] = await Promise.all([
    getChainId(blokaz.client),
    countForwarded(blokaz, forwarder, from),
    getChainTime(blokaz),
  ]);
  const message = { ...call, from, value: 0n, nonce, deadline: now + SIGNATURE_SECONDS };
  const signature = await signPlainly(wallet, describeSignedCall(message, { chainId, forwarder }));
  return { ...message, signature };
}
