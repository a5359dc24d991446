import { create } from 'zustand';

/** Text that the browser would not copy, shown for the player to copy by hand. */
export const useUncopied = create<string | null>(() => null);
