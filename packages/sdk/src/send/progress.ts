// Each order publishes how it is going, under its topic. Whoever shows it only listens.
import type { Client } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import type { Outbox, Progress } from './order.ts';

type Listener = (topic: string, progress: Progress) => void;

/** For a program that gives no outbox, orders last as long as its client. */
const inMemory = new WeakMap<Client, Outbox>();
const listeners = new WeakMap<Outbox, Set<Listener>>();

export function outboxOf({ client, outbox }: Blokaz): Outbox {
  if (!outbox && !inMemory.has(client)) inMemory.set(client, new Map());
  return outbox ?? inMemory.get(client)!;
}

/** Tells of the progress of every order in the deployment's outbox, until the function that it returns is called. */
export function watchOrders(blokaz: Blokaz, listener: Listener): () => void {
  const outbox = outboxOf(blokaz);
  const all = listeners.get(outbox) ?? new Set();
  listeners.set(outbox, all.add(listener));
  return () => void all.delete(listener);
}

export function publishProgress(blokaz: Blokaz, topic: string, progress: Progress): void {
  for (const listener of listeners.get(outboxOf(blokaz)) ?? []) listener(topic, progress);
}
