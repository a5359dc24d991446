import type { Order, Outbox } from '@blokaz/sdk';
import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

export interface SavedOutbox extends Outbox {
  list(): Order[];
  /** The listener also fires when another tab saves an order. */
  subscribe(listener: () => void): () => void;
}

const schema = v.object({ version: v.literal(1), orders: v.record(v.string(), v.string()) });

// JSON has no bigints, so each is written as `{ "bigint": "12" }`.
const write = (order: Order): string =>
  JSON.stringify(order, (_key, value) =>
    typeof value === 'bigint' ? { bigint: String(value) } : value,
  );
const read = (text: string): Order =>
  JSON.parse(text, (_key, value) => (value?.bigint ? BigInt(value.bigint) : value));

/** The orders whose outcome is not known yet, saved across reloads. */
export function openOutbox(deployment: string): SavedOutbox {
  const { get, update, store } = saved(`outbox:${deployment}`, schema, { version: 1, orders: {} });
  const others = (topic: string): Record<string, string> =>
    Object.fromEntries(Object.entries(get().orders).filter(([other]) => other !== topic));
  return {
    get(topic) {
      const text = get().orders[topic];
      return text === undefined ? undefined : read(text);
    },
    set: (topic, order) =>
      update(() => ({ version: 1, orders: { ...others(topic), [topic]: write(order) } })),
    delete: (topic) =>
      topic in get().orders && update(() => ({ version: 1, orders: others(topic) })),
    list: () => Object.values(get().orders).map(read),
    subscribe: store.subscribe,
  };
}
