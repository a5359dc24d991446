// Keeps the index up with the chain. Every instance does this, and whichever finishes a step first saves it.
import { LOG_SPAN } from '@blokaz/sdk';
import { and, asc, gte, lt } from 'drizzle-orm';
import type { Logger } from 'pino';
import { blocks, events, type ChainEvent } from '../db/schema/indexer.ts';
import { isLocal } from '../deployment.ts';
import { startLoop } from '../loop.ts';
import { applyStep, type Indexing } from './apply.ts';
import { firstIdOf } from './logs.ts';
import { findStep, readMark, readMarks, type Mark } from './step.ts';

const REST_BLOCKS = { idle: 0.25, failed: 1 };
/**
 * The index is live if, within the time of this many blocks, the head has moved and the index was seen to be at most
 * this many behind it.
 */
const LIVE_BLOCKS = 10;
/**
 * The next range of blocks is shortened if one has more events than this, which bounds the memory that a step takes.
 */
const MOST_EVENTS = 5000;
const FIRST_SPAN = 10n;
const MOST_TOPICS = 2000;

interface Status {
  /** The newest block that is indexed, and its time. */
  block: bigint;
  time: number;
  /** Whether the index is keeping up with the chain. */
  isLive: boolean;
}

interface IndexUpdate extends Status {
  /**
   * What changed, such as `player:0x…`, `game:1`, `tournament:2`, `arena:2`, `duel:3`, `week:2900` or `admin`. `*`
   * means that anything may have.
   */
  topics: string[];
  /** The new events. Empty while the index is catching up, and after it has rolled back. */
  events: ChainEvent[];
}

export interface Index {
  status(): Status;
  /** What made its last round fail, if it did. */
  fault(): unknown;
  /** Calls the listener whenever the index moves, whichever instance moved it. Returns a function that unsubscribes. */
  subscribe(listener: (change: IndexUpdate) => unknown): () => void;
  stop(): Promise<void>;
}

export async function startIndex(indexing: Indexing, log: Logger): Promise<Index> {
  const { db, chain, firstBlock } = indexing;
  const listeners = new Set<(change: IndexUpdate) => unknown>();
  let told: Mark = (await readMarks(db, firstBlock, 1))[0]!;
  let levelAt = -Infinity;
  let seen = { number: -1n, at: -Infinity };
  let span = FIRST_SPAN;
  let fault: unknown;

  const status = (): Status => ({
    block: told.number,
    time: told.time,
    isLive: performance.now() - levelAt < LIVE_BLOCKS * chain.blockTime,
  });

  /** Tells the listeners what this instance or another has saved since they were last told. */
  async function tell(head: Mark): Promise<void> {
    const before = told;
    const wasLive = status().isLive;
    const [first, ...rest] = await db
      .select()
      .from(blocks)
      .where(gte(blocks.number, before.number))
      .orderBy(asc(blocks.number));
    const isOnward = wasLive && first?.hash === before.hash;
    const after = isOnward ? (rest.at(-1) ?? before) : (await readMarks(db, firstBlock, 1))[0]!;
    const topics = [...new Set(rest.flatMap((row) => row.topics))];
    const isNew = and(
      gte(events.id, firstIdOf(before.number + 1n)),
      lt(events.id, firstIdOf(after.number + 1n)),
    );
    const added =
      isOnward && topics.length > 0
        ? await db.select().from(events).where(isNew).orderBy(asc(events.id))
        : [];

    // `told` advances only after the last read, so that if a read fails, the same changes are reported next time.
    told = after;
    if (head.number !== seen.number || isLocal(chain.client))
      seen = { number: head.number, at: performance.now() };
    if (Math.abs(Number(head.number - told.number)) <= LIVE_BLOCKS) levelAt = seen.at;
    if (told.number === before.number && told.hash === before.hash && wasLive === status().isLive)
      return;
    const change = {
      ...status(),
      topics: isOnward && topics.length <= MOST_TOPICS ? topics : ['*'],
      events: added,
    };
    for (const listener of listeners)
      (async () => listener(change))().catch((err) =>
        log.warn({ err }, 'A listener of the index failed'),
      );
  }

  /** Returns whether there is more to do at once. */
  async function round(): Promise<boolean> {
    const head = await readMark(chain);
    const step = await findStep(indexing, head, span);
    if (step) {
      const to = step.marks.at(-1)!.number;
      if (to < step.from.number)
        log.warn({ from: step.from.number, to }, 'The chain has reorganised');
      await applyStep(indexing, step);
      const fitted =
        (span * BigInt(MOST_EVENTS)) / BigInt(Math.max(step.events.length, MOST_EVENTS / 2));
      if (to < head.number) span = fitted < 1n ? 1n : fitted < LOG_SPAN ? fitted : LOG_SPAN;
    }
    await tell(head);
    fault = undefined;
    return told.number < head.number && step !== undefined;
  }

  const loop = startLoop({
    name: 'The index',
    log,
    work: () =>
      round().catch((error) => {
        // A node may reject a range because its answer is too large, so retry with half the range.
        span = span / 2n || 1n;
        fault = error;
        throw error;
      }),
    restAfter(hasMore) {
      if (hasMore === undefined) return REST_BLOCKS.failed * chain.blockTime;
      return hasMore ? 0 : REST_BLOCKS.idle * chain.blockTime;
    },
  });

  return {
    status,
    fault: () => fault,
    subscribe: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
    stop: loop.stop,
  };
}
