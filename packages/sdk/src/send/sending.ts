import type { Address, Hash } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { blocksToMs, LAG_BLOCKS, readPastLag } from '../lag.ts';
import type { Step } from './action.ts';
import type { InFlight, Order, Outbox, SendOptions } from './order.ts';

/** The in-memory state of an order while this program works on it. */
export interface Sending extends SendOptions {
  blokaz: Blokaz;
  outbox: Outbox;
  order: Omit<Order, 'flight'>;
  steps: Step[];
  /** Missing if the order is only being watched, with nothing more to be sent. */
  wallet?: Wallet;
  /** The steps that the chain has shown as done. None is ever removed, so a stale read cannot undo one. */
  done: Set<number>;
  /** How many steps were already done when this sending began to send. */
  skipped: number;
  /** Set for as long as a transaction or signed call may still land. */
  flight?: InFlight;
  /** The `at` of the last flight that this sending held, used to tell that flight from another tab's. */
  heldAt?: number;
  isPlayKey: boolean;
  /** Set if the steps are relayed through the forwarder. */
  forwarder?: Address;
  /** The transaction that did the last step. */
  hash?: Hash;
}

/**
 * A way to get steps onto the chain: by wallet, by key or by relay. Each method returns once a step is done, or
 * once it is safe to send again.
 */
export interface Sender {
  /** Sends the first due step, or several as a batch, and waits for the outcome. */
  send(sending: Sending & { wallet: Wallet }, due: number[]): Promise<void>;
  /**
   * Follows a flight that was saved earlier. With `mayResend`, it stops waiting if the chain shows no trace of the
   * flight, so that the step can be sent again.
   */
  resume(sending: Sending, mayResend: boolean): Promise<void>;
}

const PATIENCE_BLOCKS = 90;
const SLOWEST_LOOK_BLOCKS = 15;

/** Saves a flight in the outbox. Call it before sending, and again when the hash is known. */
export function saveFlight(sending: Sending, flight: InFlight): void {
  sending.signal?.throwIfAborted();
  sending.flight = flight;
  sending.heldAt = flight.at;
  sending.outbox.set(sending.order.topic, { ...sending.order, flight });
}

/** Waits `ms`. Returns early if `wake` settles, and throws if the sending is aborted. */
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

/**
 * Waits until the next poll. Polls are frequent at first, while a transaction is likely to land, and
 * then back off to spare the RPC.
 */
export function rest(sending: Sending, since: number, wake?: Promise<unknown>): Promise<void> {
  const waited = Date.now() - since;
  const soonest = Math.min(sending.blokaz.client.pollingInterval, blocksToMs(sending.blokaz, 1));
  return pause(
    sending,
    Math.min(Math.max(soonest, waited / 6), blocksToMs(sending.blokaz, SLOWEST_LOOK_BLOCKS)),
    wake,
  );
}

/** Throws a timeout after `PATIENCE_BLOCKS`, unless the caller gave a signal. The order stays saved. */
export function checkPatience(sending: Sending, since: number): void {
  if (sending.signal || Date.now() - since < blocksToMs(sending.blokaz, PATIENCE_BLOCKS)) return;
  throw new BlokazError(problem('timeout'));
}

/** Retries a read until it returns something, so as to outlast a network outage or a lagging node. */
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

/** Checks these steps on the chain, records those that are done, and returns the rest. */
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

/**
 * Simulates a step that does not have its approval, permit or consent yet. It ignores the errors that this
 * could cause, and throws any other.
 */
export async function tryUnpaid({ blokaz, order, forwarder }: Sending, step: Step): Promise<void> {
  await step.estimate(blokaz, order.from, forwarder).catch((error) => {
    if (!['unknown', 'NoConsent', 'PermitNeeded'].includes(explainError(error).code)) throw error;
  });
}

/** Simulates the steps once. Returns the first step's gas, or the error with which any of them would fail. */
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
 * Returns the gas that the first of these steps needs, or nothing if one of them has been done meanwhile. The
 * later steps are simulated too, so that an action which is bound to fail throws before any fee is paid.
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
  // A revert may come from a lagging node that has not seen our previous step, so retry for a few blocks. If no
  // step is done yet, retry only briefly, so that the player sees the error sooner.
  const lagBlocks = sending.done.size > 0 ? LAG_BLOCKS : 1;
  const isRefusal = (outcome: unknown): outcome is BlokazError => outcome instanceof BlokazError;
  const outcome = await readPastLag(sending.blokaz, tryOnce, isRefusal, lagBlocks);
  if (!isRefusal(outcome)) return outcome;

  // A code that starts with a capital is a contract's error. The contract would reject an earlier request for the
  // same reason, so there is no need to keep tracking one.
  if (/^[A-Z]/.test(outcome.code)) {
    sending.flight = undefined;
    sending.order.hasLooseEnd = false;
  }
  throw outcome;
}

/** For a transaction that reverted: throws an error that says why, unless another transaction has done the step. */
export async function explainRevert(sending: Sending, step: number): Promise<void> {
  sending.flight = undefined;
  if ((await simulate(sending, [step])) === undefined) return;
  throw new BlokazError(problem('unknown.reverted'));
}

/** Whether the order takes tokens, in the step after an approval, and that step has not landed. */
export function hasYetToPay({ steps, done }: Sending): boolean {
  return steps.some((step, index) => step.isApproval && !done.has(index + 1));
}
