import { stringify, type Client } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError } from '../errors.ts';
import type { Action } from './action.ts';
import { byKey } from './byKey.ts';
import { byWallet } from './byWallet.ts';
import { blocks, checkPatience, findDue, pause, rest, type Job } from './job.ts';
import type { Flight, Order, Outbox, SendOptions, Sent } from './order.ts';

export type Work = Pick<Job, 'onSent' | 'onProgress' | 'signal' | 'wallet'>;

const CARRIERS = { wallet: byWallet, key: byKey };
/** Another tab that is sending an order gets this long to go on to its next step. */
const HANDOVER_BLOCKS = 2;

/** For a program that gives no outbox, orders last as long as its client. */
const memories = new WeakMap<Client, Outbox>();
/** The orders that this program is working on. Asking for one again joins that work. */
const running = new WeakMap<Outbox, Map<string, { signal?: AbortSignal; end: unknown }>>();

function outboxOf({ client, outbox }: Blokaz): Outbox {
  if (!outbox && !memories.has(client)) memories.set(client, new Map());
  return outbox ?? memories.get(client)!;
}

function stopped({ steps, done }: Job): BlokazError {
  const landed = steps.filter((_, index) => done.has(index));
  const message =
    (landed.length === 0 && 'This was not sent. You can try again.') ||
    (landed.every((step) => step.isApproval)
      ? 'Only the approval went through, so nothing was paid. Try again to finish.'
      : 'The last step was not sent. Try again to finish.');
  return new BlokazError('stopped', message);
}

/** Gets every step done, starting from whatever was in flight. */
async function carry(job: Job, mayResend: boolean): Promise<void> {
  const { steps, wallet, order, outbox } = job;
  const carrier = CARRIERS[order.by];
  const all = [...steps.keys()];
  while (job.flight) {
    const { at, steps: flying } = job.flight;
    const isHarmless = wallet !== undefined && flying.every((step) => steps[step]!.isApproval);
    await carrier.resume(job, mayResend || isHarmless);
    if (wallet || job.done.has(steps.length - 1)) break;
    await pause(job, blocks(job, HANDOVER_BLOCKS));
    const saved = outbox.get(order.topic)?.flight;
    job.flight = saved?.at === at ? undefined : saved;
  }

  job.onProgress?.({ stage: 'preparing' });
  let due = await findDue(job, all);
  job.skipped = job.done.size;
  for (; due.length > 0; due = all.filter((step) => !job.done.has(step))) {
    if (!wallet) throw stopped(job);
    job.signal?.throwIfAborted();
    await carrier.send(Object.assign(job, { wallet }), due);
    job.onProgress?.({ stage: 'preparing' });
  }
}

/** Reads what the action made, from a node that may not show it yet. */
async function findResult(job: Job, { find }: Action<never, unknown>): Promise<object> {
  for (const since = Date.now(); ; await rest(job, since)) {
    const found = find
      ? await find(job.blokaz, job.order.from, job.order.args as never).catch(() => null)
      : {};
    if (found) return found;
    checkPatience(job, since);
  }
}

/** An order stays while anything may yet come of it, so that asking again cannot start it anew. */
function keepOrDrop({ outbox, order, flight, done, steps }: Job): void {
  const saved = outbox.get(order.topic);
  if (flight || done.size === steps.length) return;
  if (!saved || !order.hasLooseEnd || !order.canHappenTwice) return void outbox.delete(order.topic);
  const left = [...steps.keys()].filter((step) => !done.has(step));
  outbox.set(order.topic, { ...order, flight: { ...saved.flight, steps: left, hashes: [] } });
}

async function finish(
  blokaz: Blokaz,
  action: Action<never, unknown>,
  { flight, ...order }: Omit<Order, 'flight'> & { flight?: Flight },
  work: Work,
  mayResend: boolean,
): Promise<Sent> {
  const steps = action.plan(blokaz, order.from, order.args as never);
  const outbox = outboxOf(blokaz);
  // A step is sent only once those before it are done.
  const done = new Set(steps.slice(0, flight?.steps[0] ?? 0).keys());
  const job: Job = { ...work, blokaz, outbox, order, flight, steps, done, skipped: 0 };
  try {
    await carry(job, mayResend);
    const found = await findResult(job, action);
    job.signal?.throwIfAborted();
    outbox.delete(order.topic);
    return { ...found, ...(job.hash && { hash: job.hash }) };
  } catch (cause) {
    job.signal?.throwIfAborted();
    keepOrDrop(job);
    throw explainError(cause);
  }
}

/** Does the work, unless some has begun on this topic: then it waits for that instead. */
function once<Result>(
  outbox: Outbox,
  topic: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const topics = running.get(outbox) ?? new Map();
  running.set(outbox, topics);
  const begun = topics.get(topic);
  if (begun && !begun.signal?.aborted) return begun.end;
  const end = work().finally(() => topics.get(topic)?.end === end && topics.delete(topic));
  topics.set(topic, { signal, end });
  return end;
}

/** Follows a saved order of this action. See `resumeOrder`. */
export function resume(
  blokaz: Blokaz,
  action: Action<never, unknown>,
  order: Order,
  options: Work,
): Promise<Sent> {
  return once(outboxOf(blokaz), order.topic, options.signal, () =>
    finish(blokaz, action, order, options, options.wallet !== undefined),
  );
}

/**
 * The one way to send. It saves what is asked, makes the steps that are not done yet, and follows
 * them to their end. If the same was asked before and its end is not known, that order is followed
 * instead, so an action is safe to repeat. It throws a `BlokazError`.
 *
 * @param ask The arguments that say what is wanted.
 * @param readRest Reads the others, such as how things stand now. An earlier order keeps its own.
 */
export function send<Args, Ask extends Partial<Args>, Result>(
  blokaz: Blokaz,
  wallet: Wallet,
  action: Action<Args, Result>,
  ask: Ask,
  { onSent, onProgress, label, signal, ...options }: SendOptions,
  readRest?: () => Promise<Omit<Args, keyof Ask>>,
): Promise<Sent & Result> {
  const { address: from, type } = wallet.account;
  const { name, canHappenTwice = false } = action;
  const topic = options.topic ?? stringify([blokaz.addresses.BlokzGame, from, name, ask]);
  const outbox = outboxOf(blokaz);

  return once(outbox, topic, signal, async () => {
    const earlier = outbox.get(topic);
    if (earlier && (earlier.action !== name || earlier.from !== from))
      throw new BlokazError('wallet-busy', 'An earlier request for this is still under way.');
    const order = earlier ?? {
      ...{ topic, label, from, action: name, canHappenTwice },
      by: type === 'local' ? ('key' as const) : ('wallet' as const),
      args: {
        ...ask,
        ...(await readRest?.().catch((cause) => Promise.reject(explainError(cause)))),
      },
    };
    const mayResend = !canHappenTwice || Boolean(earlier?.flight.hasErred);
    const work = { onSent, onProgress, signal, wallet };
    return (await finish(blokaz, action, order, work, mayResend)) as Sent & Result;
  });
}
