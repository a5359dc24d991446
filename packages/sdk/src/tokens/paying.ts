import { erc20Abi, formatUnits, type Address } from 'viem';
import { getCode, readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { canPayFees } from '../canPayFees.ts';
import { BlokazError } from '../errors.ts';
import { describeToken, getTokens } from './getTokens.ts';
import { call, type Step } from '../send/action.ts';

/** An approval and a payment. */
const PAYING_GAS = 300_000n;
/** What a wallet with no CELO must have left, in hundredths of a stablecoin, to pay fees in one. */
const FEE_CENTS = 5n;

interface Payment {
  from: Address;
  token: Address;
  amount: bigint;
}

function balanceOf({ client }: Blokaz, address: Address, owner: Address): Promise<bigint> {
  return readContract(client, { address, abi: erc20Abi, functionName: 'balanceOf', args: [owner] });
}

/** Whether the network's fee could still be paid: in some stablecoin, or for a smart wallet by others. */
async function leavesFee(blokaz: Blokaz, { from, token, amount }: Payment): Promise<boolean> {
  if (await getCode(blokaz.client, { address: from })) return true;
  const spares = (await getTokens(blokaz, 'BlokzGame')).map(async ({ address, decimals }) => {
    const owed = address.toLowerCase() === token.toLowerCase() ? amount : 0n;
    const left = (await balanceOf(blokaz, address, from)) - owed;
    return left * 100n >= FEE_CENTS * 10n ** BigInt(decimals);
  });
  return (await Promise.all(spares)).includes(true);
}

async function checkBalance(blokaz: Blokaz, payment: Payment): Promise<void> {
  const { from, token, amount } = payment;
  const [balance, hasCelo] = await Promise.all([
    balanceOf(blokaz, token, from),
    canPayFees(blokaz, from, PAYING_GAS),
  ]);
  if (balance >= amount && (hasCelo || (await leavesFee(blokaz, payment)))) return;
  const { symbol, decimals } = await describeToken(blokaz, token);
  const [needed, held] = [amount, balance].map(
    (units) => `${formatUnits(units, decimals)} ${symbol}`,
  );
  const fee = balance >= amount ? ' and a network fee of a few cents' : '';
  throw new BlokazError(
    'no-tokens',
    `This takes ${needed}${fee}, and you have ${held}. Add some and try again.`,
  );
}

/** The steps of a call that takes tokens: an approval of exactly that amount, and then the call. */
export function paying(payment: Payment, step: Step): Step[] {
  const { from, token, amount } = payment;
  if (amount === 0n) return [step];
  const contract = { address: token, abi: erc20Abi };
  async function isApproved(blokaz: Blokaz): Promise<boolean> {
    const [allowance, isPaid] = await Promise.all([
      readContract(blokaz.client, {
        ...contract,
        functionName: 'allowance',
        args: [from, step.to],
      }),
      step.isDone(blokaz),
    ]);
    return allowance >= amount || isPaid;
  }
  return [
    { ...call(contract, 'approve', [step.to, amount], isApproved), isApproval: true },
    { ...step, check: (blokaz) => checkBalance(blokaz, payment) },
  ];
}
