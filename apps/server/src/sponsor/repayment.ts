// A call that repays the sponsor in the same transaction is outside the budget. It can repay in two ways: from a
// purchase of fuel, or from a tournament's tank.
import { fuelAbi } from '@blokaz/sdk';
import {
  encodeFunctionData,
  isAddressEqual,
  parseEventLogs,
  size,
  type TransactionReceipt,
} from 'viem';
import { estimateGas, readContract } from 'viem/actions';
import type { SponsorContext } from './context.ts';
import type { Head } from './head.ts';
import type { Purpose } from './purpose.ts';
import type { SponsorRequest } from './request.ts';

/** The gas that sending a call through `Fuel.carry`, which repays from a tank, adds to the transaction's limit. */
const CARRYING_GAS = { fixed: 90_000n, byte: 8n };

/** Whether a tank names this server's two keys, and holds enough for `gas` plus `leaves` at the current price. */
export async function canTankPay(
  { chain, relayers }: SponsorContext,
  { price }: Head,
  { id, leaves = 0n }: NonNullable<Purpose['tank']>,
  gas: bigint,
): Promise<boolean> {
  const { holding, sponsor, sealer } = await readContract(chain.client, {
    address: chain.fuel,
    abi: fuelAbi,
    functionName: 'getTank',
    args: [id],
  });
  const isOurs = sponsor === relayers.sponsor && sealer === relayers.sealer;
  return isOurs && holding.fuel >= (gas + leaves) * price;
}

function throughTank(
  { chain }: SponsorContext,
  id: bigint,
  request: SponsorRequest,
): SponsorRequest {
  const { to, data, gas } = request;
  return {
    ...request,
    to: chain.fuel,
    data: encodeFunctionData({ abi: fuelAbi, functionName: 'carry', args: [id, to, data] }),
    gas: (gas * 64n) / 63n + CARRYING_GAS.fixed + CARRYING_GAS.byte * BigInt(size(data)),
  };
}

async function doesOrderRepay(
  { chain, account }: SponsorContext,
  { price }: Head,
  { order }: Purpose,
  { to, data, gas }: SponsorRequest,
): Promise<boolean> {
  if (!order?.payment || !isAddressEqual(order.sponsor, account.address)) return false;
  if (order.repayment >= gas * price) return true;
  const needed = await estimateGas(chain.client, {
    account: account.address,
    to,
    data,
    blockTag: 'latest',
  });
  return order.repayment >= needed * price;
}

/**
 * Returns the purpose and the request to send. They are marked `repaid` if the call's fuel purchase covers the fee,
 * or else if a tank does, in which case the call is wrapped in `Fuel.carry`. Otherwise they are unchanged.
 */
export async function seekRepayment<Asked extends Purpose>(
  context: SponsorContext,
  head: Head,
  purpose: Asked,
  request: SponsorRequest,
): Promise<[Asked, SponsorRequest]> {
  const repaid: Asked = { ...purpose, share: 'repaid' };
  if (await doesOrderRepay(context, head, purpose, request)) return [repaid, request];
  const { tank } = purpose;
  const carried = tank && throughTank(context, tank.id, request);
  const isPrepaid = carried && (await canTankPay(context, head, tank, carried.gas));
  return isPrepaid ? [repaid, carried] : [purpose, request];
}

/** The wei that `Fuel` repaid to the sending key in a mined transaction. */
export function repaidBy({ chain, account }: SponsorContext, { logs }: TransactionReceipt): bigint {
  return parseEventLogs({
    abi: fuelAbi,
    eventName: 'FeeRepaid',
    args: { relayer: account.address },
    logs: logs.filter(({ address }) => isAddressEqual(address, chain.fuel)),
  }).reduce((sum, { args }) => sum + args.amount, 0n);
}
