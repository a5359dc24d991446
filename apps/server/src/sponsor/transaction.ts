import { eq, max } from 'drizzle-orm';
import { isAddressEqual, keccak256, parseTransaction } from 'viem';
import { sendRawTransaction } from 'viem/actions';
import { relays, type Relay } from '../db/schema/sponsor.ts';
import type { SponsorContext } from './context.ts';
import type { Head } from './head.ts';

export const TRANSFER_GAS = 21_000n;

type Fees = Pick<Relay, 'maxFeePerGas' | 'maxPriorityFeePerGas'>;
type Draft = Pick<Relay, 'to' | 'data' | 'value' | 'gasLimit' | 'nonce' | 'deadline' | 'hashes'>;
export type Version = Fees & Pick<Relay, 'nonce' | 'raw' | 'signedAt' | 'hashes'>;

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/**
 * The fees to offer: twice the base fee plus the tip, of which the chain takes only what it needs. A replacement
 * offers at least a quarter more than `before`. Both are capped at `ceiling`.
 */
export function offerFees(
  { limits }: SponsorContext,
  { baseFee, tip }: Head,
  before?: Fees,
  ceiling = limits.maxPrice,
): Fees {
  const raised = (name: keyof Fees): bigint => (before ? (before[name] * 5n) / 4n + 1n : 0n);
  const maxFeePerGas = least(ceiling, most(2n * baseFee + tip, raised('maxFeePerGas')));
  return {
    maxFeePerGas,
    maxPriorityFeePerGas: least(maxFeePerGas, most(tip, raised('maxPriorityFeePerGas'))),
  };
}

/** The fees for replacing a request's transaction if it is stuck or has expired, and otherwise undefined. */
export function findNewFees(
  context: SponsorContext,
  head: Head,
  relay: Relay,
  { isStuck }: { isStuck: boolean },
): Fees | undefined {
  const { account, limits } = context;
  const isCancelled = isAddressEqual(parseTransaction(relay.raw).to!, account.address);
  // A cancellation may exceed the price cap, or a transaction already at the cap could never be replaced. It uses so
  // little gas that it still costs far less than what is reserved for the request.
  if (head.now > relay.deadline && !isCancelled)
    return offerFees(context, head, relay, 2n * limits.maxPrice);
  const fees = offerFees(context, head, relay);
  // A node accepts a replacement only if it offers at least 10% more.
  return isStuck && fees.maxFeePerGas * 10n > relay.maxFeePerGas * 11n ? fees : undefined;
}

/**
 * Signs a new version of a request's transaction. Once the request has expired, it signs an empty transfer to itself
 * instead, which is the cheapest way to use up the nonce.
 */
export async function signVersion(
  { account, chain }: SponsorContext,
  { block, now }: Head,
  { to, data, value, gasLimit, nonce, deadline, hashes }: Draft,
  fees: Fees,
): Promise<Version> {
  const raw = await account.signTransaction({
    chainId: chain.chainId,
    nonce,
    ...fees,
    ...(now > deadline
      ? { to: account.address, gas: TRANSFER_GAS }
      : { to, data, value, gas: gasLimit }),
  });
  return { ...fees, nonce, raw, signedAt: block, hashes: [...hashes, keccak256(raw)] };
}

/**
 * Sends the saved transaction to the node, and returns whether the node accepted it or already had it. Safe to
 * repeat.
 */
export function broadcast({ chain, log }: SponsorContext, { id, raw }: Relay): Promise<boolean> {
  return sendRawTransaction(chain.client, { serializedTransaction: raw }).then(
    () => true,
    (err) => {
      const isKnown = /already (known|imported)|nonce too low/i.test(String(err));
      if (!isKnown) log.warn({ id, err }, 'The node did not take a transaction');
      return isKnown;
    },
  );
}

/**
 * Call this inside `withSpendingLock`. The chain's nonce may be ahead of the database's, if the key was used
 * elsewhere.
 */
export async function findNextNonce(
  { db, account }: SponsorContext,
  { count }: Head,
): Promise<number> {
  const [last] = await db
    .select({ nonce: max(relays.nonce) })
    .from(relays)
    .where(eq(relays.sponsor, account.address));
  return Math.max(count, (last!.nonce ?? -1) + 1);
}

/** Whether a simulation failed because of the call, and not because of the node. */
export function hasReverted(error: unknown): boolean {
  return /revert|out ?of ?gas|invalid ?(fe)?opcode/i.test(`${Object(error).details}`);
}
