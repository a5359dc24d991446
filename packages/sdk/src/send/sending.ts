import type { Address, Hash } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError } from '../errors.ts';
import type { Step } from './action.ts';
import type { Flight, Order, Outbox, SendOptions } from './order.ts';

/** An order while this program works on it. */
export interface Job extends SendOptions {
  blokaz: Blokaz;
  outbox: Outbox;
  order: Omit<Order, 'flight'>;
  steps: Step[];
  /** Missing if the order is only being followed. */
  wallet?: Wallet;
  /** The steps that the chain has shown as done. A stale answer cannot take one back. */
  done: Set<number>;
  /** How many were done before this job began. */
  skipped: number;
  /** Set for as long as something may still land. */
  flight?: Flight;
  /** When the flight that this job last held left, which tells it from another tab's. */
  heldAt?: number;
  isPlayKey: boolean;
  /** Set if the steps go through it. */
  forwarder?: Address;
  /** The transaction that did the last step. */
  hash?: Hash;
}

/** A way to get steps onto the chain. Each function returns once more is done, or may be sent. */
export interface Carrier {
  /** Sends the first of the steps that are due, or more, and follows them. */
  send(job: Job & { wallet: Wallet }, due: number[]): Promise<void>;
  /** Follows a flight that was saved earlier. With `mayResend`, gives it up if nothing shows of it. */
  resume(job: Job, mayResend: boolean): Promise<void>;
}

const PATIENCE_BLOCKS = 90;
const SLOWEST_LOOK_BLOCKS = 15;
/** A refusal is tried this often, in case the node that gave it had not seen our last transaction. */
const REFUSALS = { first: 4, afterOurs: 16 };

/** The milliseconds in this many blocks, by which all waiting is measured. */
export function blocks({ blokaz }: Pick<Job, 'blokaz'>, count: number): number {
  return count * (blokaz.client.chain?.blockTime ?? 1000);
}

/** Saves a flight. It is called before the flight leaves, and again when its hash is known. */
export function saveFlight(job: Job, flight: Flight): void {
  job.signal?.throwIfAborted();
  [job.flight, job.heldAt] = [flight, flight.at];
  job.outbox.set(job.order.topic, { ...job.order, flight });
}

/** Waits, but no longer than until `wake` settles or the job is aborted. */
export async function pause({ signal }: Job, ms: number, wake?: Promise<unknown>): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
    wake?.then(end, end);
  });
  signal?.throwIfAborted();
}

/** Waits for the next look: soon while a flight is likely to land, and then gently on the RPC. */
export function rest(job: Job, since: number, wake?: Promise<unknown>): Promise<void> {
  const waited = Date.now() - since;
  const soonest = Math.min(job.blokaz.client.pollingInterval, blocks(job, 1));
  return pause(
    job,
    Math.min(Math.max(soonest, waited / 6), blocks(job, SLOWEST_LOOK_BLOCKS)),
    wake,
  );
}

/** Throws once a caller that gave no signal has waited long enough. The order stays. */
export function checkPatience(job: Job, since: number): void {
  if (job.signal || Date.now() - since < blocks(job, PATIENCE_BLOCKS)) return;
  throw new BlokazError('timeout', 'The network has not confirmed this yet. It may still arrive.');
}

/** Reads until there is something, through an outage or a node that lags. */
export async function readPatiently<Found>(
  job: Job,
  read: () => Promise<Found>,
): Promise<NonNullable<Found>> {
  for (const since = Date.now(); ; await rest(job, since)) {
    const found = await read().catch(() => undefined);
    if (found) return found;
    checkPatience(job, since);
  }
}

/** Reads these steps, and gives those that are not done. */
export async function findDue(job: Job, steps: number[], blokaz = job.blokaz): Promise<number[]> {
  const open = (): number[] => steps.filter((index) => !job.done.has(index));
  await Promise.all(
    open().map(async (index) => (await job.steps[index]!.isDone(blokaz)) && job.done.add(index)),
  );
  return open();
}

/** Tries a step that lacks its approval, permit or consent, so that only other refusals count. */
export async function tryUnpaid({ blokaz, order, forwarder }: Job, step: Step): Promise<void> {
  await step.estimate(blokaz, order.from, forwarder).catch((error) => {
    if (!['unknown', 'NoConsent', 'PermitNeeded'].includes(explainError(error).code)) throw error;
  });
}

/**
 * The gas that the first of these steps needs, or nothing if it has been done meanwhile. The others
 * are tried too, so that one which is bound to fail is refused before any is paid for.
 */
export async function rehearse(job: Job, due: number[]): Promise<bigint | undefined> {
  const { blokaz, order } = job;
  const steps = due.map((index) => job.steps[index]!);
  for (let refusals = 1; ; refusals++) {
    try {
      const checks = Promise.all(steps.map((step) => step.check?.(blokaz)));
      const tries = Promise.all([
        steps[0]!.estimate(blokaz, order.from, job.forwarder),
        ...steps.slice(1).map((step) => tryUnpaid(job, step)),
      ]);
      await Promise.allSettled([checks, tries]);
      await checks;
      return (await tries)[0];
    } catch (cause) {
      const error = explainError(cause);
      if (error.code === 'offline') throw error;
      if ((await findDue(job, due)).length < due.length) return undefined;
      if (refusals >= REFUSALS[job.done.size > 0 ? 'afterOurs' : 'first']) {
        // What the contract refuses now, it would refuse from an earlier request too.
        if (/^[A-Z]/.test(error.code)) [job.flight, order.hasLooseEnd] = [undefined, false];
        throw error;
      }
      await pause(job, blocks(job, 0.3));
    }
  }
}

/** Explains a transaction that landed and failed, unless another has done its step. */
export async function explainRevert(job: Job, step: number): Promise<void> {
  job.flight = undefined;
  if ((await rehearse(job, [step])) === undefined) return;
  throw new BlokazError(
    'unknown',
    'The transaction failed, and cost only its network fee. Try again.',
  );
}
