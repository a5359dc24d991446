import { create } from 'zustand';

/** False from a failed write until the next good one: storage is denied or full. */
export const useCanSave = create<boolean>(() => true);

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
