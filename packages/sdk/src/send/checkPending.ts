import { isAddressEqual, type Hash, type TransactionReceipt } from 'viem';
import { getBlockNumber, getTransactionCount, getTransactionReceipt } from 'viem/actions';
import { atBlock } from '../atBlock.ts';
import type { Blokaz } from '../blokaz.ts';
import type { InFlight } from './order.ts';
import { findDue, type Sending } from './sending.ts';

/** `displaced`: another transaction or call has used its nonce. `open`: it may still land. */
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
 * Checks once what has happened to a transaction in flight. Throws if the chain cannot be read.
 *
 * @param countSent Reads how many nonces are used. By default it reads the account's transaction count.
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
  // For a signed call the receipt proves nothing: the relay could report any hash, and the call stays valid even
  // if a transaction that carried it fails.
  const own = signed ? undefined : receipt;
  // Trust a successful receipt only if the transaction went straight to the step's target. A smart wallet's
  // transaction goes elsewhere, and can succeed while our call inside it fails.
  if (hasSucceeded && own?.to && isAddressEqual(own.to, sending.steps[steps[0]!]!.to))
    sending.done.add(steps[0]!);
  if (steps.every((step) => sending.done.has(step))) {
    sending.hash = hasSucceeded ? receipt.transactionHash : undefined;
    return 'done';
  }
  if (!own && count <= nonce) return 'open';

  // Report a failure only if a single block shows both that the nonce is used and that the step is not done. Two
  // separate reads could come from different nodes.
  const block = await getBlockNumber(blokaz.client, { cacheTime: 0 });
  const then = atBlock(blokaz, block);
  const [dueThen, countThen] = await Promise.all([findDue(sending, steps, then), countSent(then)]);
  if (dueThen.length === 0) return checkPending(sending, flight, countSent);
  if (own) return own.blockNumber <= block ? 'reverted' : 'open';
  return countThen > nonce ? 'displaced' : 'open';
}
