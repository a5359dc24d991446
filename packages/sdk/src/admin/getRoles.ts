import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { ledgerContract, type LedgerName } from '../tokens/getTokens.ts';

/** A role that nobody holds is the zero address. */
export interface Roles {
  owner: Address;
  pendingOwner: Address;
  guardian: Address;
}

export async function getRoles(blokaz: Blokaz, ledger: LedgerName): Promise<Roles> {
  const read = (functionName: keyof Roles): Promise<Address> =>
    readContract(blokaz.client, { ...ledgerContract(blokaz, ledger), functionName });
  const [owner, pendingOwner, guardian] = await Promise.all([
    read('owner'),
    read('pendingOwner'),
    read('guardian'),
  ]);
  return { owner, pendingOwner, guardian };
}
