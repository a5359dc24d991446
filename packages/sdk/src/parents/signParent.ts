import type { Address, Hex } from 'viem';
import { getChainId, readContract, signTypedData } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { askToSign } from '../send/askToSign.ts';
import type { SendOptions } from '../send/order.ts';
import { parentsContract } from './getParent.ts';

export interface Parenting {
  guest: Address;
  /** The zero address unlinks the guest. */
  parent: Address;
  /** Unix seconds, by which both signatures must be sent. */
  deadline: number;
}

const TERMS = [
  { name: 'guest', type: 'address' },
  { name: 'parent', type: 'address' },
  { name: 'nonce', type: 'uint256' },
  { name: 'deadline', type: 'uint256' },
] as const;

const TYPES = {
  NameParent: [{ name: 'notice', type: 'string' }, ...TERMS],
  AcceptGuest: TERMS,
} as const;

async function sign(
  blokaz: Blokaz,
  wallet: Wallet,
  primaryType: keyof typeof TYPES,
  { guest, parent, deadline }: Parenting,
): Promise<Hex> {
  try {
    const contract = await parentsContract(blokaz);
    const [chainId, notice, nonce] = await Promise.all([
      getChainId(blokaz.client),
      readContract(blokaz.client, { ...contract, functionName: 'NOTICE' }),
      readContract(blokaz.client, { ...contract, functionName: 'nonces', args: [guest] }),
    ]);
    const terms = { guest, parent, nonce, deadline: BigInt(deadline) };
    const domain = {
      name: 'Blokaz Parents',
      version: '1',
      chainId,
      verifyingContract: contract.address,
    };
    const message = primaryType === 'NameParent' ? { notice, ...terms } : terms;
    return await signTypedData(wallet, { domain, types: TYPES, primaryType, message });
  } catch (error) {
    throw explainError(error);
  }
}

/** Signs the message that names a guest's new parent. The signer is the guest, or its current parent if it has one. */
export function signParentNaming(
  blokaz: Blokaz,
  wallet: Wallet,
  parenting: Parenting,
): Promise<Hex> {
  return sign(blokaz, wallet, 'NameParent', parenting);
}

/** Signs the new parent's acceptance of a guest. The parent's wallet is switched to our chain first. */
export function signGuestAcceptance(
  blokaz: Blokaz,
  wallet: Wallet,
  { onProgress, signal, ...parenting }: Parenting & Pick<SendOptions, 'onProgress' | 'signal'>,
): Promise<Hex> {
  return askToSign({ blokaz, wallet, onProgress, signal }, undefined, () =>
    sign(blokaz, wallet, 'AcceptGuest', parenting),
  );
}
