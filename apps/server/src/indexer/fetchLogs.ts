// Asks for logs within the limits of Celo's public RPC, and never mistakes logs that a node has dropped for none.
import { BlockNotFoundError, TransactionReceiptNotFoundError } from 'viem';
import type { Address, Client, Hash, Log } from 'viem';
import { getBlock, getBlockNumber, getLogs, getTransactionReceipt } from 'viem/actions';
import { isLocal, type Deployment } from '../deployment.ts';

/** The most contracts that one query may name. */
export const MOST_ADDRESSES = 5;

type Logs = Log<bigint, number, false>[];

interface Span {
  fromBlock: bigint;
  toBlock: bigint;
}

/** The logs of any number of contracts, in the chain's order. */
export async function fetchLogs(
  client: Client,
  addresses: Address[],
  blocks: Span | { blockHash: Hash },
): Promise<Logs> {
  const queries = Array.from({ length: Math.ceil(addresses.length / MOST_ADDRESSES) }, (_, index) =>
    getLogs(client, {
      address: addresses.slice(index * MOST_ADDRESSES, (index + 1) * MOST_ADDRESSES),
      ...blocks,
    }),
  );
  return (await Promise.all(queries))
    .flat()
    .sort((a, b) => Number(a.blockNumber - b.blockNumber) || a.logIndex - b.logIndex);
}

/**
 * Whether a node still has a block's logs. One that has dropped them may answer a query with an empty list, but it
 * has dropped the receipts with them, and every block of Celo's has a transaction. A local chain has empty blocks,
 * and drops only those.
 */
export async function keepsLogsOf(node: Client, blockNumber: bigint): Promise<boolean> {
  try {
    const [hash] = (await getBlock(node, { blockNumber })).transactions;
    if (hash) await getTransactionReceipt(node, { hash });
    return true;
  } catch (error) {
    if (error instanceof BlockNotFoundError) return isLocal(node);
    if (error instanceof TransactionReceiptNotFoundError) return false;
    throw error;
  }
}

async function fetchWhole(node: Client, addresses: Address[], span: Span): Promise<Logs> {
  const [logs, height, isKept] = await Promise.all([
    fetchLogs(node, addresses, span),
    getBlockNumber(node, { cacheTime: 0 }),
    keepsLogsOf(node, span.fromBlock),
  ]);
  if (height < span.toBlock)
    throw new Error('The node is behind the blocks that it was asked for.');
  if (isKept) return logs;
  throw new Error(
    `The node has dropped the logs of block ${span.fromBlock}. Add an archive node to RPC_URLS.`,
  );
}

/** The logs of a range of blocks, from the first node that shows that it has them all. */
export async function fetchPastLogs(
  { client, nodes = [client] }: Deployment,
  addresses: Address[],
  span: Span,
): Promise<Logs> {
  const failures: unknown[] = [];
  for (const node of nodes) {
    const logs = await fetchWhole(node, addresses, span).catch(
      (error) => void failures.push(error),
    );
    if (logs) return logs;
  }
  throw failures.at(-1);
}
