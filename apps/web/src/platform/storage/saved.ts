import { parse, type GenericSchema } from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { toast } from '../toasts.ts';
import { t } from '../words.ts';
import { readText, storageFault, writeText } from './storage.ts';

/** A value that is saved across reloads and shared by all tabs. */
export interface Saved<T> {
  readonly store: StoreApi<{ value: T }>;
  /** The newest value, including what another tab has only just written. */
  get(): T;
  /** Changes the newest value. Returns false if the change lasts only until the page closes. */
  update(change: (value: T) => T): boolean;
}

type Stored = { version: number } & Record<string, unknown>;

export interface SavedOptions {
  /** The first turns version 1 into version 2, and so on. Each must validate its own input. */
  migrations?: ((stored: unknown) => unknown)[];
  /** Whether something besides its version shows that a later release wrote it. */
  isNewer?(stored: Stored): boolean;
  /** Says whose value it is, for one that each person on this device has their own of. See `personal.ts`. */
  owner?: StoreApi<string>;
}

/**
 * Keeps a value in `localStorage` as JSON, with a `version`. An older version is migrated as it is read. A newer one is
 * never overwritten. Anything unreadable is copied to `<key>:unreadable`, and `initial` is used instead.
 */
export function saved<T>(
  name: string,
  schema: GenericSchema<unknown, T>,
  initial: T,
  { migrations = [], isNewer, owner }: SavedOptions = {},
): Saved<T> {
  const keyNow = (): string => `blokaz:${name}${owner?.getState() ? `@${owner.getState()}` : ''}`;
  let key = keyNow();
  const store = createStore(() => ({ value: initial }));
  let seen: string | null | undefined = null;
  let holdsNewer = false;

  function open(text: string): T {
    try {
      const stored: Stored | null = JSON.parse(text);
      if (stored === null) return initial;
      holdsNewer = stored.version > migrations.length + 1 || Boolean(isNewer?.(stored));
      if (holdsNewer) return initial;
      const due = migrations.slice(stored.version - 1);
      return parse(
        schema,
        due.reduce((value: unknown, migrate) => migrate(value), stored),
      );
    } catch {
      if (readText(`${key}:unreadable`) !== text) {
        writeText(`${key}:unreadable`, text);
        queueMicrotask(() => toast(t('Some saved data could not be read. It has been set aside.')));
      }
      return initial;
    }
  }

  function get(): T {
    const text = readText(key);
    if (text !== seen) {
      seen = text;
      holdsNewer = false;
      store.setState({ value: text === null ? initial : open(text) });
      if (holdsNewer) queueMicrotask(() => storageFault.setState('newer', true));
    }
    return store.getState().value;
  }

  function update(change: (value: T) => T): boolean {
    const value = change(get());
    const text = value === null ? null : JSON.stringify(value);
    const isSaved = !holdsNewer && (text === seen || writeText(key, text));
    if (isSaved) seen = text;
    if (text !== null && !holdsNewer && storageFault.getState() !== 'newer')
      storageFault.setState(isSaved ? null : 'denied', true);
    store.setState({ value });
    return isSaved;
  }

  get();
  addEventListener('storage', (event) => event.key === key && get());
  owner?.subscribe(() => {
    key = keyNow();
    seen = undefined;
    get();
  });
  return { store, get, update };
}
