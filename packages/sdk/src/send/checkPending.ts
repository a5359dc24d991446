import { isAddressEqual, type Hash, type TransactionReceipt } from 'viem';
import { getBlockNumber, getTransactionCount, getTransactionReceipt } from 'viem/actions';
import { atBlock } from '../atBlock.ts';
import type { Blokaz } from '../blokaz.ts';
import type { InFlight } from './order.ts';
import { findDue, type Sending } from './sending.ts';

/** `displaced`: something else has taken its nonce. `open`: it may still land. */
export type PendingState = 'done' | 'reverted' | 'displaced' | 'open';

async function findReceipt(
  sending: Sending,
  hashes: Hash[],
): Promise<TransactionReceipt | undefined> {
  const receipts = hashes.map((hash) =>
    getTransactionReceipt(sending.blokaz.client, { hash }).catch(() => undefined),
  );
  return (await Promise.all(receipts)).find(Boolean);
}

/**
 * Looks once at what has become of a flight. It throws if the chain cannot be read.
 *
 * @param countSent How many nonces are used. By default, those of the account's transactions.
 */
export async function checkPending(
  sending: Sending,
  flight: InFlight,
  countSent = ({ client }: Blokaz): Promise<number> =>
    getTransactionCount(client, { address: sending.order.from }),
): Promise<PendingState> {
  const { blokaz } = sending;
  const { steps, nonce, hashes, signed } = flight;
  const [due, count, early] = await Promise.all([
    findDue(sending, steps),
    countSent(blokaz),
    findReceipt(sending, hashes),
  ]);
  const receipt = early ?? (due.length === 0 ? await findReceipt(sending, hashes) : undefined);
  const hasSucceeded = receipt?.status === 'success';
  // A relay can name any transaction, and a signed call outlives one that fails.
  const own = signed ? undefined : receipt;
  // A smart wallet's transaction goes to itself, and can succeed while our call inside it fails.
  if (hasSucceeded && own?.to && isAddressEqual(own.to, sending.steps[steps[0]!]!.to))
    sending.done.add(steps[0]!);
  if (steps.every((step) => sending.done.has(step))) {
    sending.hash = hasSucceeded ? receipt.transactionHash : undefined;
    return 'done';
  }
  if (!own && count <= nonce) return 'open';

  // Bad news is believed only of one block, in which the nonce is used and the step is not done.
  const block = await getBlockNumber(blokaz.client, { cacheTime: 0 });
  const then = atBlock(blokaz, block);
  const [dueThen, countThen] = await Promise.all([findDue(sending, steps, then), countSent(then)]);
  if (dueThen.length === 0) return checkPending(sending, flight, countSent);
  if (own) return own.blockNumber <= block ? 'reverted' : 'open';
  return countThen > nonce ? 'displaced' : 'open';
}
