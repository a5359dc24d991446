import { isAddressEqual, stringify } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, explainError, problem } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import { noteWrite } from '../lastWrite.ts';
import type { Action } from './action.ts';
import type { InFlight, Order, Outbox, SendOptions, Sent } from './order.ts';
import { outboxOf, publishProgress, watchOrders } from './progress.ts';
import {
  findDue,
  hasYetToPay,
  pause,
  readPatiently,
  type Sender,
  type Sending,
} from './sending.ts';

export type Work = Pick<Sending, 'onSent' | 'onProgress' | 'signal' | 'wallet' | 'relay'>;

/** Each sender is loaded on demand: it is a lot of code, and most programs need only one of them. */
const SENDERS = {
  wallet: async (): Promise<Sender> => (await import('./byWallet.ts')).byWallet,
  key: async (): Promise<Sender> => (await import('./byKey.ts')).byKey,
  relay: async (): Promise<Sender> => (await import('./byRelay.ts')).byRelay,
};
/** When another tab is sending the order, how long to wait for that tab to start the next step. */
const HANDOVER_BLOCKS = 2;

/** The orders that this program is working on, by topic. A second call on a topic waits for the same work. */
const running = new WeakMap<Outbox, Map<string, { signal?: AbortSignal; end: unknown }>>();

function stopped({ steps, done }: Sending): BlokazError {
  const landed = steps.filter((_, index) => done.has(index));
  if (landed.length === 0) return new BlokazError(problem('stopped.nothing'));
  const isOnlyApproved = landed.every((step) => step.isApproval);
  return new BlokazError(problem(isOnlyApproved ? 'stopped.approved' : 'stopped.last-step'));
}

/** Gets every step done: first follows whatever was already in flight, then sends the rest. */
async function sendSteps(sending: Sending, mayResend: boolean): Promise<void> {
  const { steps, wallet, order, outbox } = sending;
  const sender = await SENDERS[order.by]();
  const all = [...steps.keys()];
  while (sending.flight) {
    sending.heldAt = sending.flight.at;
    const isHarmless =
      wallet !== undefined && sending.flight.steps.every((step) => steps[step]!.isApproval);
    await sender.resume(sending, mayResend || isHarmless);
    if (wallet) break;
    if (!sending.done.has(steps.length - 1))
      await pause(sending, blocksToMs(sending.blokaz, HANDOVER_BLOCKS));
    sending.flight = undefined;
    if ((await findDue(sending, all)).length === 0) return;
    sending.flight = outbox.get(order.topic)?.flight;
    if (sending.flight?.at === sending.heldAt) sending.flight = undefined;
    if (!sending.flight) throw stopped(sending);
  }

  // Read the chain again before each step, since a transaction that we gave up on may have landed meanwhile.
  for (let isFirst = true; ; isFirst = false) {
    sending.onProgress?.({ stage: 'preparing' });
    const due = await findDue(sending, all);
    if (isFirst) sending.skipped = sending.done.size;
    if (sending.flight && sending.done.has(sending.flight.steps[0]!)) sending.flight = undefined;
    if (due.length === 0) return;
    sending.signal?.throwIfAborted();
    await sender.send(Object.assign(sending, { wallet: wallet! }), due);
  }
}

/** Reads what the action created, retrying in case the node does not show it yet. */
async function findResult(sending: Sending, { find }: Action<never, unknown>): Promise<object> {
  if (!find) return {};
  return readPatiently(sending, () =>
    find(sending.blokaz, sending.order.from, sending.order.args as never),
  );
}

/**
 * Removes the order from the outbox, unless something may still land or its result has yet to be read. While the
 * order stays saved, repeating the action follows it instead of starting a second one.
 */
function keepOrDrop(sending: Sending, error?: BlokazError): void {
  const { outbox, order, flight, heldAt, done, steps } = sending;
  const saved = outbox.get(order.topic)?.flight;
  // If the saved flight is not the one that this sending last held, it belongs to another tab. Leave it alone.
  if (!saved || saved.at !== heldAt) return;
  if (!error) return void outbox.delete(order.topic);
  if (flight || done.size === steps.length) return;
  // If the player only declined a second request, the first can still pay.
  const mayCost = order.canHappenTwice || (error.code === 'rejected' && hasYetToPay(sending));
  if (!order.hasLooseEnd || !mayCost) return void outbox.delete(order.topic);
  const left = [...steps.keys()].filter((step) => !done.has(step));
  outbox.set(order.topic, { ...order, flight: { ...saved, steps: left, hashes: [] } });
}

async function finish(
  blokaz: Blokaz,
  action: Action<never, unknown>,
  { flight, ...order }: Omit<Order, 'flight'> & { flight?: InFlight },
  work: Work,
  mayResend: boolean,
): Promise<Sent> {
  const plan = (order.by === 'relay' && action.planSigned) || action.plan;
  const steps = plan(blokaz, order.from, order.args as never);
  const outbox = outboxOf(blokaz);
  // A step is sent only after the earlier ones are done, so every step before the one in flight is done.
  const done = new Set(steps.slice(0, flight?.steps[0] ?? 0).keys());
  const player = action.playerOf?.(order.args as never) ?? order.from;
  const isPlayKey = !isAddressEqual(player, order.from);
  const sending: Sending = {
    ...work,
    onProgress: (progress) =>
      work.signal?.aborted || publishProgress(blokaz, order.topic, progress),
    blokaz,
    outbox,
    order,
    flight,
    steps,
    done,
    isPlayKey,
    skipped: 0,
  };
  try {
    await sendSteps(sending, mayResend);
    const found = await findResult(sending, action);
    sending.signal?.throwIfAborted();
    keepOrDrop(sending);
    noteWrite(blokaz);
    return { ...found, ...(sending.hash && { hash: sending.hash }) };
  } catch (cause) {
    sending.signal?.throwIfAborted();
    const error = explainError(cause);
    keepOrDrop(sending, error);
    throw error;
  }
}

/**
 * Runs `work`, unless work on this topic is already running, in which case it waits for that instead. Either way
 * the caller's `onProgress` gets the order's progress.
 */
function once<Result>(
  blokaz: Blokaz,
  topic: string,
  { signal, onProgress }: Work,
  work: () => Promise<Result>,
): Promise<Result> {
  const outbox = outboxOf(blokaz);
  const topics = running.get(outbox) ?? new Map();
  running.set(outbox, topics);
  const stopWatching = watchOrders(blokaz, (changed, progress) => {
    if (changed === topic && !signal?.aborted) onProgress?.(progress);
  });
  const begun = topics.get(topic);
  if (begun && !begun.signal?.aborted) return begun.end.finally(stopWatching);
  const end = work().finally(() => topics.get(topic)?.end === end && topics.delete(topic));
  topics.set(topic, { signal, end });
  return end.finally(stopWatching);
}

/** Follows a saved order of this action. See `resumeOrder`. */
export function resume(
  blokaz: Blokaz,
  action: Action<never, unknown>,
  order: Order,
  options: Work,
): Promise<Sent> {
  return once(blokaz, order.topic, options, () =>
    finish(blokaz, action, order, options, options.wallet !== undefined),
  );
}

/**
 * Every write goes through this function. It saves the order, sends the steps that are not done yet, and follows
 * them until they land. If an earlier order on the same topic has no known outcome, it follows that order instead,
 * so an action is safe to repeat. It throws a `BlokazError`.
 *
 * @param ask The arguments that identify the request. The default topic is made from them.
 * @param readRest Reads the remaining arguments, such as a current balance. An earlier order keeps its saved ones.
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

  const work = { onSent, onProgress, signal, wallet, relay };
  return once(blokaz, topic, work, async () => {
    const earlier = outbox.get(topic);
    if (earlier && (earlier.action !== name || earlier.from !== from))
      throw new BlokazError(problem('wallet-busy.earlier'));
    if (earlier) {
      const { hasErred = false, steps } = earlier.flight;
      // A batch brings an approval of its own, so it could pay as well as the new request.
      const mayResend = !canHappenTwice || (hasErred && steps.length === 1);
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
