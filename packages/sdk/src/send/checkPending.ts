import { isAddressEqual, type Hash } from 'viem';
import type { TransactionReceipt } from 'viem';
import { getBlockNumber, getTransactionCount, getTransactionReceipt } from 'viem/actions';
import { atBlock } from '../atBlock.ts';
import type { Blokaz } from '../blokaz.ts';
import { findDue, type Job } from './sending.ts';
import type { Flight } from './order.ts';

/** `displaced`: something else has taken its nonce. `open`: it may still land. */
export type Sighting = 'done' | 'reverted' | 'displaced' | 'open';

async function findReceipt(job: Job, hashes: Hash[]): Promise<TransactionReceipt | undefined> {
  const receipts = hashes.map((hash) =>
    getTransactionReceipt(job.blokaz.client, { hash }).catch(() => undefined),
  );
  return (await Promise.all(receipts)).find(Boolean);
}

/**
 * Looks once at what has become of a flight. It throws if the chain cannot be read.
 *
 * @param countSent How many nonces are used. By default, those of the account's transactions.
 */
export async function look(
  job: Job,
  flight: Flight,
  countSent = ({ client }: Blokaz): Promise<number> =>
    getTransactionCount(client, { address: job.order.from }),
): Promise<Sighting> {
  const { blokaz } = job;
  const { steps, nonce, hashes, signed } = flight;
  const [due, count, early] = await Promise.all([
    findDue(job, steps),
    countSent(blokaz),
    findReceipt(job, hashes),
  ]);
  const receipt = early ?? (due.length === 0 ? await findReceipt(job, hashes) : undefined);
  const hasSucceeded = receipt?.status === 'success';
  // A relay can name any transaction, and a signed call outlives one that fails.
  const own = signed ? undefined : receipt;
  // A smart wallet's transaction goes to itself, and can succeed while our call inside it fails.
  if (hasSucceeded && own?.to && isAddressEqual(own.to, job.steps[steps[0]!]!.to))
    job.done.add(steps[0]!);
  if (steps.every((step) => job.done.has(step))) {
    job.hash = hasSucceeded ? receipt.transactionHash : undefined;
    return 'done';
  }
  if (!own && count <= nonce) return 'open';

  // Bad news is believed only of one block, in which the nonce is used and the step is not done.
  const block = await getBlockNumber(blokaz.client, { cacheTime: 0 });
  const then = atBlock(blokaz, block);
  const [dueThen, countThen] = await Promise.all([findDue(job, steps, then), countSent(then)]);
  if (dueThen.length === 0) return look(job, flight, countSent);
  if (own) return own.blockNumber <= block ? 'reverted' : 'open';
  return countThen > nonce ? 'displaced' : 'open';
}
