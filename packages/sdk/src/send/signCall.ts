import type { Address, TypedDataDefinition } from 'viem';
import { getChainId, readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { forwarderAbi } from '../generated/supportAbis.ts';
import { getChainTime } from '../getChainTime.ts';
import type { SignedCall } from './order.ts';
import { signPlainly } from './signPlainly.ts';

/** A signature stays good whatever becomes of it, so it is kept short. */
export const SIGNATURE_SECONDS = 300;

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

/** The ERC-2771 forwarder that all four contracts trust. */
export function getForwarder(blokaz: Blokaz): Promise<Address> {
  return readContract(blokaz.client, { ...gameContract(blokaz), functionName: 'trustedForwarder' });
}

/** How many of an account's signed calls the forwarder has taken. */
export function countForwarded(
  { client }: Blokaz,
  forwarder: Address,
  signer: Address,
): Promise<bigint> {
  return readContract(client, {
    address: forwarder,
    abi: forwarderAbi,
    functionName: 'nonces',
    args: [signer],
  });
}

/** What is signed for a call, by EIP-712. */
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
