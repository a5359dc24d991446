import { erc20Abi, formatUnits, type Address } from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';
import { describeToken } from '../ledger/getTokens.ts';
import { call, type Call } from './call.ts';

/** Checks the balance for a call that takes tokens, and puts an approval of exactly that amount before it. */
export async function paying(
  blokaz: Blokaz,
  wallet: Wallet,
  token: Address,
  amount: bigint,
  payment: Call,
): Promise<Call[]> {
  if (amount === 0n || (await payment.isDone())) return [payment];
  const contract = { address: token, abi: erc20Abi };
  const owner = wallet.account.address;

  const balance = await readContract(blokaz.client, {
    ...contract,
    functionName: 'balanceOf',
    args: [owner],
  });
  if (balance < amount) {
    const { symbol, decimals } = await describeToken(blokaz, token);
    const [needed, held] = [amount, balance].map(
      (units) => `${formatUnits(units, decimals)} ${symbol}`,
    );
    throw new BlokazError(
      'no-tokens',
      `This takes ${needed}, and you have ${held}. Add some and try again.`,
    );
  }

  const isApproved = async (): Promise<boolean> =>
    (await readContract(blokaz.client, {
      ...contract,
      functionName: 'allowance',
      args: [owner, payment.address],
    })) >= amount || payment.isDone();
  return [call(contract, 'approve', [payment.address, amount], isApproved), payment];
}
