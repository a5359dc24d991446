import { vi } from 'vitest';

/** Gives the modules that are imported next an empty `localStorage`, whose entries are returned. */
export function freshStorage(): Record<string, string> {
  const entries: Record<string, string> = Object.create({
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => void (entries[key] = text),
    removeItem: (key) => void delete entries[key],
  });
  vi.resetModules();
  vi.stubGlobal('localStorage', entries);
  vi.stubGlobal('addEventListener', () => undefined);
  return entries;
}
