// Finds the index's next step: forward over new blocks, or back from blocks that a reorganisation has dropped.
import { desc } from 'drizzle-orm';
import { BlockNotFoundError, type Hash } from 'viem';
import { getBlock } from 'viem/actions';
import type { Db } from '../db/database.ts';
import { blocks, type ChainEvent } from '../db/schema/indexer.ts';
import type { Deployment } from '../deployment.ts';
import { fetchLogs, fetchPastLogs } from './fetchLogs.ts';
import { contractsOf, toEvents } from './logs.ts';

/**
 * Within this many blocks of the head, logs are always requested by block hash. A lagging node then returns an error,
 * where a query by range would silently miss logs.
 */
const NEAR = 24n;

/** Stands for the hash of a block that the node has dropped, or that is before the index's start. */
const UNKNOWN = '0x';

export interface Mark {
  number: bigint;
  hash: Hash;
  time: number;
}

export interface Step {
  /** The newest indexed block before the step. */
  from: Mark;
  /** The blocks that the step adds or, for a rollback, the one earlier block that it returns to. */
  marks: Mark[];
  events: ChainEvent[];
  /**
   * The block at which to read the contracts' views. It is always near the head, since nodes keep only recent state.
   */
  viewAt: bigint;
}

export async function readMark({ client }: Deployment, blockNumber?: bigint): Promise<Mark> {
  const { number, hash, timestamp } = await getBlock(
    client,
    blockNumber === undefined ? {} : { blockNumber },
  );
  return { number, hash, time: Number(timestamp) };
}

/** The stored blocks, newest first, followed by a placeholder for the block before `firstBlock`. */
export async function readMarks(db: Db, firstBlock: bigint, count = 1000): Promise<Mark[]> {
  const { number, hash, time } = blocks;
  const kept = await db
    .select({ number, hash, time })
    .from(blocks)
    .orderBy(desc(number))
    .limit(count);
  return [...kept, { number: firstBlock - 1n, hash: UNKNOWN, time: 0 }];
}

/** Returns undefined for an old block that the node no longer has. A local chain drops its empty blocks. */
function findMark(chain: Deployment, number: bigint, head: Mark): Promise<Mark | undefined> {
  return readMark(chain, number).catch((error) => {
    if (error instanceof BlockNotFoundError && head.number - number > 4n * NEAR) return undefined;
    throw error;
  });
}

async function isOnChain(chain: Deployment, mark: Mark, head: Mark): Promise<boolean> {
  const found = mark.hash === UNKNOWN ? undefined : await findMark(chain, mark.number, head);
  return !found || found.hash === mark.hash;
}

async function leap(chain: Deployment, from: Mark, head: Mark, span: bigint): Promise<Step> {
  const viewAt = head.number - NEAR;
  const toBlock = from.number + span < viewAt ? from.number + span : viewAt;
  const address = Object.values(contractsOf(chain));
  const [logs, mark] = await Promise.all([
    fetchPastLogs(chain, address, { fromBlock: from.number + 1n, toBlock }),
    findMark(chain, toBlock, head),
  ]);
  const events = await toEvents(chain, logs);
  const dropped: Mark = { number: toBlock, hash: UNKNOWN, time: events.at(-1)?.time ?? from.time };
  return { from, marks: [mark ?? dropped], events, viewAt };
}

/**
 * Reads each block up to the head. Returns undefined if their parent hashes do not match, as after a reorganisation.
 */
async function walk(chain: Deployment, from: Mark, head: Mark): Promise<Step | undefined> {
  const address = Object.values(contractsOf(chain));
  const read = await Promise.all(
    Array.from({ length: Number(head.number - from.number) }, async (_, index) => {
      const block = await getBlock(chain.client, { blockNumber: from.number + 1n + BigInt(index) });
      const logs =
        block.transactions.length > 0
          ? await fetchLogs(chain.client, address, { blockHash: block.hash })
          : [];
      return { ...block, logs: logs.map((log) => ({ ...log, blockTimestamp: block.timestamp })) };
    }),
  );
  const marks = read.map(({ number, hash, timestamp }) => ({
    number,
    hash,
    time: Number(timestamp),
  }));
  const parents = [from, ...marks].map(({ hash }) => hash);
  if (read.some(({ parentHash }, index) => ![UNKNOWN, parentHash].includes(parents[index]!)))
    return undefined;
  const events = await toEvents(
    chain,
    read.flatMap(({ logs }) => logs),
  );
  return { from, marks, events, viewAt: head.number };
}

/** Returns undefined if the index already has every block that this node has. */
export async function findStep(
  { db, chain, firstBlock }: { db: Db; chain: Deployment; firstBlock: bigint },
  head: Mark,
  span: bigint,
): Promise<Step | undefined> {
  const from = (await readMarks(db, firstBlock, 1))[0]!;
  if (head.hash === from.hash) return undefined;
  if (head.number - from.number > 2n * NEAR && (await isOnChain(chain, from, head)))
    return leap(chain, from, head, span);
  const isNear = head.number > from.number && head.number - from.number <= 2n * NEAR;
  const step = isNear ? await walk(chain, from, head) : undefined;
  if (step) return step;

  const marks = await readMarks(db, firstBlock);
  // A node that is behind the index, but agrees with it up to its own head, may just be lagging. That is no reason to
  // roll back.
  const shared = marks.findIndex(({ number }) => number <= head.number);
  if (shared < 0 || marks[0]!.hash !== from.hash) return undefined;
  let fork = shared;
  while (!(await isOnChain(chain, marks[fork]!, head))) fork++;
  return fork === shared
    ? undefined
    : { from, marks: [marks[fork]!], events: [], viewAt: head.number };
}
