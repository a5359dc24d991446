import { createStore } from 'zustand/vanilla';

/** The player has pressed `Start ranked game` on a result, so the start screen needs no second press. */
export const wantsStart = createStore(() => false);
