// The sponsor's one rule: a call that repays it in the same transaction is outside the budget.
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

/** What going through a tank adds to a transaction's limit. */
const CARRYING_GAS = { fixed: 90_000n, byte: 8n };

/** Whether a tank is this server's to use, and holds enough for this much gas. */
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

/** The request as it will be sent: repaid by its own order or by a tank if it can be, and otherwise as it came. */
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

/** The wei that a mined transaction gave back to its sender. */
export function repaidBy({ chain, account }: SponsorContext, { logs }: TransactionReceipt): bigint {
  return parseEventLogs({
    abi: fuelAbi,
    eventName: 'FeeRepaid',
    args: { relayer: account.address },
    logs: logs.filter(({ address }) => isAddressEqual(address, chain.fuel)),
  }).reduce((sum, { args }) => sum + args.amount, 0n);
}
