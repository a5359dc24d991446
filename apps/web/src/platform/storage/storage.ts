import { createStore } from 'zustand/vanilla';

/** Why saving does not work. `denied`: the last write failed. `newer`: a later release saved the data that is there. */
export const storageFault = createStore<'denied' | 'newer' | null>(() => null);

// In a cross-site frame, merely accessing `localStorage` can throw.
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Writes the text, or removes it for `null`. Returns whether that worked. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
