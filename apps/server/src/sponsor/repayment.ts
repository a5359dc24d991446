// The sponsor's one rule: a call that repays it in the same transaction is outside the budget.
import { fuelAbi } from '@blokaz/sdk';
import { encodeFunctionData, isAddressEqual, parseEventLogs, size } from 'viem';
import type { TransactionReceipt } from 'viem';
import { estimateGas, readContract } from 'viem/actions';
import type { Context } from './context.ts';
import type { Head } from './head.ts';
import type { Parcel } from './request.ts';
import type { Subject } from './purpose.ts';

/** What going through a tank adds to a transaction's limit. */
const CARRYING_GAS = { fixed: 90_000n, byte: 8n };

/** Whether a tank is this server's to use, and holds enough for this much gas. */
export async function canTankPay(
  { chain, relayers }: Context,
  { price }: Head,
  { id, leaves = 0n }: NonNullable<Subject['tank']>,
  gas: bigint,
): Promise<boolean> {
  const { holding, sponsor, sealer } = await readContract(chain.client, {
    ...{ address: chain.fuel, abi: fuelAbi },
    ...{ functionName: 'getTank', args: [id] },
  });
  const isOurs = sponsor === relayers.sponsor && sealer === relayers.sealer;
  return isOurs && holding.fuel >= (gas + leaves) * price;
}

function throughTank({ chain }: Context, id: bigint, parcel: Parcel): Parcel {
  const { to, data, gas } = parcel;
  return {
    ...{ ...parcel, to: chain.fuel },
    data: encodeFunctionData({ abi: fuelAbi, functionName: 'carry', args: [id, to, data] }),
    gas: (gas * 64n) / 63n + CARRYING_GAS.fixed + CARRYING_GAS.byte * BigInt(size(data)),
  };
}

async function doesOrderRepay(
  { chain, account }: Context,
  { price }: Head,
  { order }: Subject,
  { to, data, gas }: Parcel,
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
export async function seekRepayment<Asked extends Subject>(
  context: Context,
  head: Head,
  subject: Asked,
  parcel: Parcel,
): Promise<[Asked, Parcel]> {
  const repaid: Asked = { ...subject, share: 'repaid' };
  if (await doesOrderRepay(context, head, subject, parcel)) return [repaid, parcel];
  const { tank } = subject;
  const carried = tank && throughTank(context, tank.id, parcel);
  const isPrepaid = carried && (await canTankPay(context, head, tank, carried.gas));
  return isPrepaid ? [repaid, carried] : [subject, parcel];
}

/** The wei that a mined transaction gave back to its sender. */
export function repaidBy({ chain, account }: Context, { logs }: TransactionReceipt): bigint {
  return parseEventLogs({
    ...{ abi: fuelAbi, eventName: 'FeeRepaid', args: { relayer: account.address } },
    logs: logs.filter(({ address }) => isAddressEqual(address, chain.fuel)),
  }).reduce((sum, { args }) => sum + args.amount, 0n);
}
