import type { Address } from 'viem';
import { getBalance, getGasPrice } from 'viem/actions';
import type { Blokaz } from './blokaz.ts';

/** Whether an account holds enough CELO for this much gas at the current gas price. */
export async function canPayFees(
  { client }: Blokaz,
  address: Address,
  gas: bigint,
): Promise<boolean> {
  const [balance, price] = await Promise.all([
    getBalance(client, { address }),
    getGasPrice(client),
  ]);
  return balance >= gas * price;
}
