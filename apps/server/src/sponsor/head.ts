import { DAY } from '@blokaz/look';
import type { Address, Client } from 'viem';
import {
  estimateMaxPriorityFeePerGas,
  getBalance,
  getBlock,
  getTransactionCount,
} from 'viem/actions';

/** The latest block and gas price, with the sending key's balance and nonce. */
export interface Head {
  block: bigint;
  /** The block's timestamp. Budget days and deadlines use this, not the server's clock. */
  now: number;
  day: number;
  baseFee: bigint;
  tip: bigint;
  /** What a unit of gas costs. */
  price: bigint;
  balance: bigint;
  /** How many of the sending key's transactions are mined, which is its next nonce on the chain. */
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

/** Makes a function that reads the head. Concurrent callers share one read. */
export function headReader(client: Client, sponsor: Address): () => Promise<Head> {
  let reading: Promise<Head> | undefined;
  return () => (reading ??= readHead(client, sponsor).finally(() => (reading = undefined)));
}
