import { safeParse, type GenericSchema } from 'valibot';
import { createStore, useStore, type StoreApi } from 'zustand';
import { readText, useCanSave, writeText } from './storage.ts';
import { toast } from './toasts.ts';

/** A value that outlives the page, and that every tab sees alike. */
export interface Saved<T> {
  readonly store: StoreApi<{ value: T }>;
  /** The newest value, including what another tab has only just written. */
  get(): T;
  /** Changes the newest value. Returns false if the change lasts only until the page closes. */
  update(change: (value: T) => T): boolean;
}

/**
 * Keeps a value in `localStorage` as JSON. The schema must demand a `version`, so that a later
 * release can tell this format from its own.
 */
export function saved<T>(name: string, schema: GenericSchema<unknown, T>, initial: T): Saved<T> {
  const key = `blokaz:${name}`;
  const store = createStore(() => ({ value: initial }));
  let seen: string | null = null;

  function parse(text: string): T {
    try {
      const result = safeParse(schema, JSON.parse(text));
      if (result.success) return result.output;
    } catch {
      // Not JSON: set aside like any other text that this release cannot read.
    }
    if (readText(`${key}:unreadable`) !== text) {
      writeText(`${key}:unreadable`, text);
      queueMicrotask(() => toast('Some saved data could not be read. It has been set aside.'));
    }
    return initial;
  }

  function get(): T {
    const text = readText(key);
    if (text !== seen) {
      seen = text;
      store.setState({ value: text === null ? initial : parse(text) });
    }
    return store.getState().value;
  }

  function update(change: (value: T) => T): boolean {
    const value = change(get());
    const text = JSON.stringify(value);
    const isSaved = text === seen || writeText(key, text);
    if (isSaved) seen = text;
    useCanSave.setState(isSaved, true);
    store.setState({ value });
    return isSaved;
  }

  get();
  addEventListener('storage', (event) => event.key === key && get());
  return { store, get, update };
}

export function useSaved<T>({ store }: Saved<T>): T {
  return useStore(store).value;
}
