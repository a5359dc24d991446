import { isAddressEqual, stringify, type Client } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError } from '../errors.ts';
import type { Action } from './action.ts';
import { blocks, findDue, pause, readPatiently, type Carrier, type Job } from './sending.ts';
import type { Flight, Order, Outbox, SendOptions, Sent } from './order.ts';

export type Work = Pick<Job, 'onSent' | 'onProgress' | 'signal' | 'wallet' | 'relay'>;

/** Each is a good deal of code, and most programs need only one of them. */
const CARRIERS = {
  wallet: async (): Promise<Carrier> => (await import('./byWallet.ts')).byWallet,
  key: async (): Promise<Carrier> => (await import('./byKey.ts')).byKey,
  relay: async (): Promise<Carrier> => (await import('./byRelay.ts')).byRelay,
};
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
    (landed.length === 0 &&
      'Nothing has arrived. Check that your wallet is not still sending this, and try again.') ||
    (landed.every((step) => step.isApproval)
      ? 'Only the approval went through, so nothing was paid. Try again to finish.'
      : 'The last step was not sent. Try again to finish.');
  return new BlokazError('stopped', message);
}

/** Gets every step done, starting from whatever was in flight. */
async function carry(job: Job, mayResend: boolean): Promise<void> {
  const { steps, wallet, order, outbox } = job;
  const carrier = await CARRIERS[order.by]();
  const all = [...steps.keys()];
  while (job.flight) {
    job.heldAt = job.flight.at;
    const isHarmless =
      wallet !== undefined && job.flight.steps.every((step) => steps[step]!.isApproval);
    await carrier.resume(job, mayResend || isHarmless);
    if (wallet) break;
    if (!job.done.has(steps.length - 1)) await pause(job, blocks(job, HANDOVER_BLOCKS));
    job.flight = undefined;
    if ((await findDue(job, all)).length === 0) return;
    job.flight = outbox.get(order.topic)?.flight;
    if (job.flight?.at === job.heldAt) job.flight = undefined;
    if (!job.flight) throw stopped(job);
  }

  // The chain is read again before each step: one that was given up may have landed meanwhile.
  for (let isFirst = true; ; isFirst = false) {
    job.onProgress?.({ stage: 'preparing' });
    const due = await findDue(job, all);
    if (isFirst) job.skipped = job.done.size;
    if (job.flight && job.done.has(job.flight.steps[0]!)) job.flight = undefined;
    if (due.length === 0) return;
    job.signal?.throwIfAborted();
    await carrier.send(Object.assign(job, { wallet: wallet! }), due);
  }
}

/** Reads what the action made, from a node that may not show it yet. */
async function findResult(job: Job, { find }: Action<never, unknown>): Promise<object> {
  if (!find) return {};
  return readPatiently(job, () => find(job.blokaz, job.order.from, job.order.args as never));
}

/** An order stays while anything may yet come of it, so that asking again cannot start it anew. */
function keepOrDrop({ outbox, order, flight, heldAt, done, steps }: Job, isDone: boolean): void {
  const saved = outbox.get(order.topic)?.flight;
  // A flight that this job never held is another tab's.
  if (!saved || saved.at !== heldAt) return;
  if (isDone) return void outbox.delete(order.topic);
  if (flight || done.size === steps.length) return;
  if (!order.hasLooseEnd || !order.canHappenTwice) return void outbox.delete(order.topic);
  const left = [...steps.keys()].filter((step) => !done.has(step));
  outbox.set(order.topic, { ...order, flight: { ...saved, steps: left, hashes: [] } });
}

async function finish(
  blokaz: Blokaz,
  action: Action<never, unknown>,
  { flight, ...order }: Omit<Order, 'flight'> & { flight?: Flight },
  work: Work,
  mayResend: boolean,
): Promise<Sent> {
  const plan = (order.by === 'relay' && action.planSigned) || action.plan;
  const steps = plan(blokaz, order.from, order.args as never);
  const outbox = outboxOf(blokaz);
  // A step is sent only once those before it are done.
  const done = new Set(steps.slice(0, flight?.steps[0] ?? 0).keys());
  const player = action.playerOf?.(order.args as never) ?? order.from;
  const isPlayKey = !isAddressEqual(player, order.from);
  const job: Job = { ...work, blokaz, outbox, order, flight, steps, done, isPlayKey, skipped: 0 };
  try {
    await carry(job, mayResend);
    const found = await findResult(job, action);
    job.signal?.throwIfAborted();
    keepOrDrop(job, true);
    return { ...found, ...(job.hash && { hash: job.hash }) };
  } catch (cause) {
    job.signal?.throwIfAborted();
    keepOrDrop(job, false);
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
  { onSent, onProgress, label, signal, relay, ...options }: SendOptions,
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
    const work = { onSent, onProgress, signal, wallet, relay };
    if (earlier) {
      const mayResend = !canHappenTwice || Boolean(earlier.flight.hasErred);
      const sent = await finish(blokaz, action, earlier, work, mayResend);
      if (!action.takesAll) return sent as Sent & Result;
    }
    const more = await readRest?.().catch((cause) => Promise.reject(explainError(cause)));
    const by = relay ? 'relay' : type === 'local' ? 'key' : 'wallet';
    const order = {
      topic,
      label,
      from,
      by,
      action: name,
      canHappenTwice,
      args: { ...ask, ...more },
    } as const;
    return (await finish(blokaz, action, order, work, false)) as Sent & Result;
  });
}
