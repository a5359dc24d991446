import type { Blokaz } from '@blokaz/sdk';
import { erc20Abi, type Address } from 'viem';
import { readContract } from 'viem/actions';

export const DOLLAR = 10n ** 18n;

/** Scales a token amount to 18 decimals, so that tokens can be compared. One whole token counts as one dollar. */
export async function worthOf(
  { client }: Blokaz,
  address: Address,
  amount: bigint,
): Promise<bigint> {
  if (amount === 0n) return 0n;
  const decimals = await readContract(client, { address, abi: erc20Abi, functionName: 'decimals' });
  return (amount * DOLLAR) / 10n ** BigInt(decimals);
}
