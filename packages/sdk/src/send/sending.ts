import type { Address, Hash } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { blocksToMs, LAG_BLOCKS, readPastLag } from '../lag.ts';
import type { Step } from './action.ts';
import type { InFlight, Order, Outbox, SendOptions } from './order.ts';

/** An order while this program works on it. */
export interface Sending extends SendOptions {
  blokaz: Blokaz;
  outbox: Outbox;
  order: Omit<Order, 'flight'>;
  steps: Step[];
  /** Missing if the order is only being followed. */
  wallet?: Wallet;
  /** The steps that the chain has shown as done. A stale answer cannot take one back. */
  done: Set<number>;
  /** How many were done before this sending began. */
  skipped: number;
  /** Set for as long as something may still land. */
  flight?: InFlight;
  /** When the flight that this sending last held left, which tells it from another tab's. */
  heldAt?: number;
  isPlayKey: boolean;
  /** Set if the steps go through it. */
  forwarder?: Address;
  /** The transaction that did the last step. */
  hash?: Hash;
}

/** A way to get steps onto the chain. Each function returns once more is done, or may be sent. */
export interface Sender {
  /** Sends the first of the steps that are due, or more, and follows them. */
  send(sending: Sending & { wallet: Wallet }, due: number[]): Promise<void>;
  /** Follows a flight that was saved earlier. With `mayResend`, gives it up if nothing shows of it. */
  resume(sending: Sending, mayResend: boolean): Promise<void>;
}

const PATIENCE_BLOCKS = 90;
const SLOWEST_LOOK_BLOCKS = 15;

/** Saves a flight. It is called before the flight leaves, and again when its hash is known. */
export function saveFlight(sending: Sending, flight: InFlight): void {
  sending.signal?.throwIfAborted();
  sending.flight = flight;
  sending.heldAt = flight.at;
  sending.outbox.set(sending.order.topic, { ...sending.order, flight });
}

/** Waits, but no longer than until `wake` settles or the sending is aborted. */
export async function pause(
  { signal }: Sending,
  ms: number,
  wake?: Promise<unknown>,
): Promise<void> {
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

/** Waits for the next checkPending: soon while a flight is likely to land, and then gently on the RPC. */
export function rest(sending: Sending, since: number, wake?: Promise<unknown>): Promise<void> {
  const waited = Date.now() - since;
  const soonest = Math.min(sending.blokaz.client.pollingInterval, blocksToMs(sending.blokaz, 1));
  return pause(
    sending,
    Math.min(Math.max(soonest, waited / 6), blocksToMs(sending.blokaz, SLOWEST_LOOK_BLOCKS)),
    wake,
  );
}

/** Throws once a caller that gave no signal has waited long enough. The order stays. */
export function checkPatience(sending: Sending, since: number): void {
  if (sending.signal || Date.now() - since < blocksToMs(sending.blokaz, PATIENCE_BLOCKS)) return;
  throw new BlokazError(problem('timeout'));
}

/** Reads until there is something, through an outage or a node that lags. */
export async function readPatiently<Found>(
  sending: Sending,
  read: () => Promise<Found>,
): Promise<NonNullable<Found>> {
  for (const since = Date.now(); ; await rest(sending, since)) {
    const found = await read().catch(() => undefined);
    if (found) return found;
    checkPatience(sending, since);
  }
}

/** Reads these steps, and gives those that are not done. */
export async function findDue(
  sending: Sending,
  steps: number[],
  blokaz = sending.blokaz,
): Promise<number[]> {
  const open = (): number[] => steps.filter((index) => !sending.done.has(index));
  await Promise.all(
    open().map(
      async (index) => (await sending.steps[index]!.isDone(blokaz)) && sending.done.add(index),
    ),
  );
  return open();
}

/** Tries a step that lacks its approval, permit or consent, so that only other refusals count. */
export async function tryUnpaid({ blokaz, order, forwarder }: Sending, step: Step): Promise<void> {
  await step.estimate(blokaz, order.from, forwarder).catch((error) => {
    if (!['unknown', 'NoConsent', 'PermitNeeded'].includes(explainError(error).code)) throw error;
  });
}

/** Tries the steps once. It gives the first one's gas, or the error with which any of them would fail. */
async function trySteps(sending: Sending, steps: Step[]): Promise<bigint | BlokazError> {
  const { blokaz, order, forwarder } = sending;
  const checks = Promise.all(steps.map((step) => step.check?.(blokaz)));
  const tries = Promise.all([
    steps[0]!.estimate(blokaz, order.from, forwarder),
    ...steps.slice(1).map((step) => tryUnpaid(sending, step)),
  ]);
  // A check's error is clearer than the contract's, so it comes first.
  const [checked, tried] = await Promise.allSettled([checks, tries]);
  if (checked.status === 'rejected') return explainError(checked.reason);
  return tried.status === 'rejected' ? explainError(tried.reason) : tried.value[0];
}

/**
 * Gives the gas that the first of these steps needs, or nothing if one has been done meanwhile. The
 * others are tried too, so that an action which is bound to fail is refused before any fee is paid.
 */
export async function simulate(sending: Sending, due: number[]): Promise<bigint | undefined> {
  const steps = due.map((index) => sending.steps[index]!);
  async function tryOnce(): Promise<bigint | BlokazError | undefined> {
    sending.signal?.throwIfAborted();
    const outcome = await trySteps(sending, steps);
    if (typeof outcome === 'bigint') return outcome;
    if (outcome.code === 'offline') throw outcome;
    return (await findDue(sending, due)).length < due.length ? undefined : outcome;
  }
  // A refusal may come from a node that has not seen our last step. With none sent, the player is told sooner.
  const lagBlocks = sending.done.size > 0 ? LAG_BLOCKS : 1;
  const isRefusal = (outcome: unknown): outcome is BlokazError => outcome instanceof BlokazError;
  const outcome = await readPastLag(sending.blokaz, tryOnce, isRefusal, lagBlocks);
  if (!isRefusal(outcome)) return outcome;

  // A contract's errors start with a capital. What it refuses now, it would refuse from an earlier request too.
  if (/^[A-Z]/.test(outcome.code)) {
    sending.flight = undefined;
    sending.order.hasLooseEnd = false;
  }
  throw outcome;
}

/** Explains a transaction that landed and failed, unless another has done its step. */
export async function explainRevert(sending: Sending, step: number): Promise<void> {
  sending.flight = undefined;
  if ((await simulate(sending, [step])) === undefined) return;
  throw new BlokazError(problem('unknown.reverted'));
}
