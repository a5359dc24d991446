import { erc20Abi, formatUnits, type Address } from 'viem';
import { getCode, readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { canPayFees } from '../canPayFees.ts';
import { problem, Shortfall } from '../errors.ts';
import { call, type Step } from '../send/action.ts';
import { NO_SIGNATURE, type DatedSignature } from '../send/signFirst.ts';
import { describeToken, getTokens } from './getTokens.ts';
import { signPermit } from './signPermit.ts';

/** The gas for an approval and a payment together. */
const PAYING_GAS = 300_000n;
/** A wallet with no CELO pays network fees in a stablecoin, and must have this many cents of one left to do so. */
const FEE_CENTS = 5n;

interface Payment {
  from: Address;
  token: Address;
  amount: bigint;
}

function balanceOf({ client }: Blokaz, address: Address, owner: Address): Promise<bigint> {
  return readContract(client, { address, abi: erc20Abi, functionName: 'balanceOf', args: [owner] });
}

/**
 * Whether an account with no CELO could still pay the network fee after this payment: either it has some
 * stablecoin left, or it is a smart wallet, whose fees others may pay.
 */
async function leavesFee(blokaz: Blokaz, { from, token, amount }: Payment): Promise<boolean> {
  if (await getCode(blokaz.client, { address: from })) return true;
  const spares = (await getTokens(blokaz, 'BlokzGame')).map(async ({ address, decimals }) => {
    const owed = address.toLowerCase() === token.toLowerCase() ? amount : 0n;
    const left = (await balanceOf(blokaz, address, from)) - owed;
    return left * 100n >= FEE_CENTS * 10n ** BigInt(decimals);
  });
  return (await Promise.all(spares)).includes(true);
}

async function checkBalance(blokaz: Blokaz, payment: Payment, isFeePaid = false): Promise<void> {
  const { from, token, amount } = payment;
  const [balance, hasCelo] = await Promise.all([
    balanceOf(blokaz, token, from),
    isFeePaid || canPayFees(blokaz, from, PAYING_GAS),
  ]);
  if (balance >= amount && (hasCelo || (await leavesFee(blokaz, payment)))) return;
  const { symbol, decimals } = await describeToken(blokaz, token);
  const needed = formatUnits(amount, decimals);
  const held = formatUnits(balance, decimals);
  if (balance >= amount)
    throw new Shortfall(problem('no-tokens.fee', { needed, held, symbol }), token);
  const missing = formatUnits(amount - balance, decimals);
  throw new Shortfall(problem('no-tokens', { needed, held, missing, symbol }), token);
}

async function isAllowed(
  { client }: Blokaz,
  { from, token, amount }: Payment,
  spender: Address,
): Promise<boolean> {
  const allowance = await readContract(client, {
    address: token,
    abi: erc20Abi,
    functionName: 'allowance',
    args: [from, spender],
  });
  return allowance >= amount;
}

/** The steps of a relayed call that takes tokens: just the call, with a permit for exactly that amount. */
export function permitting(payment: Payment, stepWith: (permit: DatedSignature) => Step): Step[] {
  const step = stepWith(NO_SIGNATURE);
  if (payment.amount === 0n) return [step];
  const withSignature: Step['withSignature'] = async (blokaz, wallet) =>
    stepWith(await signPermit(blokaz, wallet, { ...payment, spender: step.to }));
  return [{ ...step, withSignature, check: (blokaz) => checkBalance(blokaz, payment, true) }];
}

/** The steps of a call that takes tokens: an approval of exactly that amount, and then the call. */
export function paying(payment: Payment, step: Step): Step[] {
  const { token, amount } = payment;
  if (amount === 0n) return [step];
  const contract = { address: token, abi: erc20Abi };
  const isApproved = async (blokaz: Blokaz): Promise<boolean> =>
    (await Promise.all([isAllowed(blokaz, payment, step.to), step.isDone(blokaz)])).includes(true);
  return [
    { ...call(contract, 'approve', [step.to, amount], isApproved), isApproval: true },
    { ...step, check: (blokaz) => checkBalance(blokaz, payment) },
  ];
}
