import { eq, max } from 'drizzle-orm';
import { isAddressEqual, keccak256, parseTransaction } from 'viem';
import { sendRawTransaction } from 'viem/actions';
import { relays, type Relay } from '../db/schema/sponsor.ts';
import type { SponsorContext } from './context.ts';
import type { Head } from './head.ts';

const TRANSFER_GAS = 21_000n;

type Fees = Pick<Relay, 'maxFeePerGas' | 'maxPriorityFeePerGas'>;
type Draft = Pick<Relay, 'to' | 'data' | 'value' | 'gasLimit' | 'nonce' | 'deadline' | 'hashes'>;
export type Version = Fees & Pick<Relay, 'nonce' | 'raw' | 'signedAt' | 'hashes'>;

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** Twice the base fee, of which only what is needed is paid, and a quarter more than was offered before. */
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

/** The fees at which to replace a request's transaction, if it is time to. */
export function findNewFees(
  context: SponsorContext,
  head: Head,
  relay: Relay,
  { isStuck }: { isStuck: boolean },
): Fees | undefined {
  const { account, limits } = context;
  const isCancelled = isAddressEqual(parseTransaction(relay.raw).to!, account.address);
  // A cancellation may pass the ceiling, or a request that had reached it could never be given up.
  // It still costs far less than what is held for the request.
  if (head.now > relay.deadline && !isCancelled)
    return offerFees(context, head, relay, 2n * limits.maxPrice);
  const fees = offerFees(context, head, relay);
  // A node takes a replacement only at a tenth more.
  return isStuck && fees.maxFeePerGas * 10n > relay.maxFeePerGas * 11n ? fees : undefined;
}

/** Signs a request's transaction. Its nonce must be used even once it has expired, by the cheapest there is. */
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

/** Hands a saved version to the node, and returns whether it took it. That is safe to repeat. */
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

/** Call it with the spending held. The chain may be ahead, if the key has been used elsewhere. */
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
