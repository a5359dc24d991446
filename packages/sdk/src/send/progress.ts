// Each order publishes its progress under its topic, so any code that shows the order can subscribe to it.
import type { Client } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import type { Outbox, Progress } from './order.ts';

type Listener = (topic: string, progress: Progress) => void;

/** The default outbox, for a program that supplies none. Its orders last only as long as the client. */
const inMemory = new WeakMap<Client, Outbox>();
const listeners = new WeakMap<Outbox, Set<Listener>>();

export function outboxOf({ client, outbox }: Blokaz): Outbox {
  if (!outbox && !inMemory.has(client)) inMemory.set(client, new Map());
  return outbox ?? inMemory.get(client)!;
}

/** Calls `listener` with the progress of every order in the outbox. Returns a function that unsubscribes. */
export function watchOrders(blokaz: Blokaz, listener: Listener): () => void {
  const outbox = outboxOf(blokaz);
  const all = listeners.get(outbox) ?? new Set();
  listeners.set(outbox, all.add(listener));
  return () => void all.delete(listener);
}

export function publishProgress(blokaz: Blokaz, topic: string, progress: Progress): void {
  for (const listener of listeners.get(outboxOf(blokaz)) ?? []) listener(topic, progress);
}
