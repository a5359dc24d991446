import { DAY } from '@blokaz/look';
import type { Address, Client } from 'viem';
import {
  estimateMaxPriorityFeePerGas,
  getBalance,
  getBlock,
  getTransactionCount,
} from 'viem/actions';

/** The chain as the sponsor sees it now. */
export interface Head {
  block: bigint;
  /** The block's time, by which days and deadlines go. */
  now: number;
  day: number;
  baseFee: bigint;
  tip: bigint;
  /** What a unit of gas costs. */
  price: bigint;
  balance: bigint;
  /** How many of the sponsor's transactions are mined. */
  count: number;
}

async function readHead(client: Client, address: Address): Promise<Head> {
  const [{ number, timestamp, baseFeePerGas }, tip, balance, count] = await Promise.all([
    getBlock(client),
    estimateMaxPriorityFeePerGas(client),
    getBalance(client, { address }),
    getTransactionCount(client, { address }),
  ]);
  const now = Number(timestamp);
  const baseFee = baseFeePerGas!;
  const day = Math.floor(now / DAY);
  return { block: number, now, day, baseFee, tip, price: baseFee + tip, balance, count };
}

/** Reads the head. Callers that come while it is being read share that answer. */
export function headReader(client: Client, sponsor: Address): () => Promise<Head> {
  let reading: Promise<Head> | undefined;
  return () => (reading ??= readHead(client, sponsor).finally(() => (reading = undefined)));
}
