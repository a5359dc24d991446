import { createStore } from 'zustand/vanilla';

/** `denied` lasts from a failed write until the next good one. `newer`: a later release saved what is there. */
export const storageFault = createStore<'denied' | 'newer' | null>(() => null);

// In a cross-site frame, merely naming `localStorage` can throw.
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
