// Sends each accepted request's transaction, and retries until it is mined. Every instance does this for every
// request. A "version" is the transaction signed at one fee. Each version is saved before it is sent, and all share a
// nonce, so neither a race between instances nor a crash can pay for a request twice.
import { and, asc, eq, gte, ne } from 'drizzle-orm';
import {
  isAddressEqual,
  TransactionReceiptNotFoundError,
  type Hash,
  type TransactionReceipt,
} from 'viem';
import { call, getBlock, getTransactionCount, getTransactionReceipt } from 'viem/actions';
import { relays, type Relay } from '../db/schema/sponsor.ts';
import { startLoop } from '../loop.ts';
import type { SponsorContext } from './context.ts';
import type { Head } from './head.ts';
import { repaidBy } from './repayment.ts';
import { withSpendingLock } from './spending.ts';
import {
  broadcast,
  findNewFees,
  findNextNonce,
  hasReverted,
  offerFees,
  signVersion,
} from './transaction.ts';

const REST_BLOCKS = { busy: 0.5, idle: 10 };
/** A transaction that has waited this long is replaced at a higher fee. */
const STUCK_BLOCKS = 3n;
/** A node's pool holds only 16 transactions from one sender, so later nonces are not sent until there is room. */
const WINDOW = 16;
/**
 * A missing receipt or a nonce that went back may only mean a lagging node, so we act on one after this many blocks.
 */
const DOUBT_BLOCKS = 5n;
const ROWS_A_ROUND = 500;

export interface Broadcaster {
  /** Sends a new request's transaction if the node's pool has room for it, and schedules a check on it. */
  take(relay: Relay, head: Head): Promise<void>;
  stop(): Promise<void>;
}

/** The distance between two blocks, in either order, since a reorganisation or a lagging node can lower the head. */
const apart = (a: bigint, b: bigint): bigint => (a > b ? a - b : b - a);

export function startBroadcaster(context: SponsorContext): Broadcaster {
  const { db, chain, account, log } = context;
  const { client } = chain;
  const isOurs = eq(relays.sponsor, account.address);
  /** For each open request, the block at which this instance last sent its transaction and the node accepted it. */
  const sentAt = new Map<Hash, bigint>();
  /**
   * For each anomaly that a lagging node could explain, the block at which it was first seen. An entry is dropped as
   * soon as one round does not see it.
   */
  let doubts = new Map<string, bigint>();
  let doubtsNow = new Map<string, bigint>();

  function isBelieved(what: string, { block }: Head): boolean {
    const since = doubts.get(what) ?? block;
    doubtsNow.set(what, since);
    return apart(block, since) >= DOUBT_BLOCKS;
  }

  /** Updates a request's row, unless another instance has re-signed or settled it since it was read. */
  async function change(relay: Relay, to: Partial<Relay>, tx = db): Promise<Relay | undefined> {
    const isAsRead = and(
      eq(relays.id, relay.id),
      eq(relays.raw, relay.raw),
      eq(relays.state, 'open'),
    );
    return (await tx.update(relays).set(to).where(isAsRead).returning())[0];
  }

  async function send(relay: Relay | undefined, block: bigint): Promise<void> {
    if (relay && (await broadcast(context, relay))) sentAt.set(relay.id, block);
  }

  async function push(relay: Relay, head: Head): Promise<void> {
    if (relay.nonce >= head.count + WINDOW) return;
    const last = sentAt.get(relay.id);
    const fees = findNewFees(context, head, relay, {
      // A higher fee does not help a transaction that the node rejects for some reason other than its price.
      isStuck:
        apart(head.block, relay.signedAt) >= STUCK_BLOCKS &&
        (last !== undefined || relay.maxFeePerGas < head.price),
    });
    if (fees) {
      log.info({ id: relay.id, nonce: relay.nonce }, 'Replacing a transaction');
      sentAt.delete(relay.id);
      return send(await change(relay, await signVersion(context, head, relay, fees)), head.block);
    }
    if (last === undefined || apart(head.block, last) >= STUCK_BLOCKS)
      await send(relay, head.block);
  }

  async function stateOf(relay: Relay, receipt: TransactionReceipt): Promise<Relay['state']> {
    if (isAddressEqual(receipt.to!, account.address)) return 'lapsed';
    if (receipt.status === 'success') return 'done';
    const { timestamp } = await getBlock(client, { blockNumber: receipt.blockNumber });
    // A revert after the deadline is not the player's fault, so it does not count as one of their failures.
    return timestamp > relay.deadline ? 'lapsed' : 'reverted';
  }

  /**
   * Handles a request whose nonce is used, though none of its versions has a receipt, as when something else has used
   * the key. If the request has not expired and its call would still succeed, it is signed again with a new nonce.
   */
  async function rescue(relay: Relay, head: Head): Promise<void> {
    if (!isBelieved(relay.id, head)) return;
    const { id, to, data, gasLimit: gas } = relay;
    // The real cost is unknown, so the row keeps its worst-case cost.
    if (head.now > relay.deadline)
      return void (await change(relay, { state: 'lapsed', day: head.day }));
    const address = account.address;
    const blockNumber = head.block;
    const [count, isUndone] = await Promise.all([
      getTransactionCount(client, { address, blockNumber }),
      call(client, { account: address, to, data, gas, blockNumber }).then(
        () => true,
        (error) => (hasReverted(error) ? false : Promise.reject(error)),
      ),
    ]);
    if (count <= relay.nonce || !isUndone) return;
    log.warn({ id, nonce: relay.nonce }, 'Something else is using the sponsor’s key');
    const renumbered = await withSpendingLock(db, async (tx) => {
      const draft = {
        ...relay,
        nonce: await findNextNonce({ ...context, db: tx }, head),
        hashes: [],
      };
      return change(relay, await signVersion(context, head, draft, offerFees(context, head)), tx);
    });
    await send(renumbered, head.block);
  }

  async function settle(relay: Relay, head: Head): Promise<void> {
    const receipts = relay.hashes.map((hash) =>
      getTransactionReceipt(client, { hash }).catch((error) =>
        error instanceof TransactionReceiptNotFoundError ? undefined : Promise.reject(error),
      ),
    );
    const receipt = (await Promise.all(receipts)).find(Boolean);
    if (!receipt) return rescue(relay, head);
    // The cost is booked to the head's day, so wait until the head has reached the receipt's block.
    if (receipt.blockNumber > head.block) return;
    const { gasUsed: gas, effectiveGasPrice, transactionHash: hash } = receipt;
    const state = await stateOf(relay, receipt);
    const cost = gas * effectiveGasPrice;
    const hashes = [...relay.hashes.filter((other) => other !== hash), hash];
    const figures = { state, gas, cost, repaid: repaidBy(context, receipt) };
    if (await change(relay, { ...figures, hashes, day: head.day }))
      log.info({ id: relay.id, player: relay.player, hash, ...figures }, 'Settled a request');
  }

  /**
   * Reopens requests whose mined transactions a reorganisation has dropped. Otherwise the gap in the nonces would
   * block every later transaction.
   */
  async function reopenLost(head: Head): Promise<void> {
    const isLost = and(isOurs, gte(relays.nonce, head.count), ne(relays.state, 'open'));
    if ((await db.$count(relays, isLost)) === 0 || !isBelieved(`count ${head.count}`, head)) return;
    log.warn({ nonce: head.count }, 'The chain has dropped mined transactions');
    await db.update(relays).set({ state: 'open' }).where(isLost);
  }

  /** Returns whether any request is still open, or any anomaly is still being watched. */
  async function round(): Promise<boolean> {
    const head = await context.readHead();
    doubts = doubtsNow;
    doubtsNow = new Map();
    await reopenLost(head);
    const open = await db
      .select()
      .from(relays)
      .where(and(isOurs, eq(relays.state, 'open')))
      .orderBy(asc(relays.nonce))
      .limit(ROWS_A_ROUND);
    const ids = new Set(open.map(({ id }) => id));
    for (const id of sentAt.keys()) if (!ids.has(id)) sentAt.delete(id);
    const ends = await Promise.allSettled(
      open.map((relay) => (relay.nonce < head.count ? settle : push)(relay, head)),
    );
    const failure = ends.find((end) => end.status === 'rejected');
    if (failure) throw failure.reason;
    return open.length + doubtsNow.size > 0;
  }

  const loop = startLoop({
    name: 'The broadcaster',
    log,
    work: round,
    restAfter: (isBusy = true) => REST_BLOCKS[isBusy ? 'busy' : 'idle'] * chain.blockTime,
  });

  return {
    async take(relay, { count }) {
      if (relay.nonce < count + WINDOW) await send(relay, relay.signedAt);
      loop.runWithin(REST_BLOCKS.busy * chain.blockTime);
    },
    stop: loop.stop,
  };
}
