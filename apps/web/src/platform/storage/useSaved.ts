import { useStore } from 'zustand';
import type { Saved } from './saved.ts';

export function useSaved<T>({ store }: Pick<Saved<T>, 'store'>): T {
  return useStore(store).value;
}
