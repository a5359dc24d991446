import { QueryClient } from '@tanstack/react-query';
import { stringify } from 'viem';
import { createStore } from 'zustand/vanilla';
import { isNetworkUp } from './connection.ts';

/** All that an idle page reads, it reads together on this beat, which makes it one request. */
const BEAT_MS = 10_000;
/** A node that was behind when an action ended has caught up after this long. */
const SECOND_LOOK_MS = 1500;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      queryKeyHashFn: (key) => stringify(key),
      // The transport has tried again already.
      retry: false,
      staleTime: 2000,
      // When offline, say so, and do not wait in silence.
      networkMode: 'always',
    },
  },
});

/** Counts the beats, and the extra ones that follow an action. */
export const beats = createStore(() => 0);

/** Reads again what has failed, and what asks to be read every `meta.beats`. */
function beat(count = 1): void {
  void queryClient.refetchQueries(
    {
      type: 'active',
      predicate: ({ meta, state }) => state.status === 'error' || count % Number(meta?.beats) === 0,
    },
    { cancelRefetch: false },
  );
  beats.setState((before) => before + 1, true);
}

export function startBeating(): void {
  let count = 0;
  setInterval(() => document.hidden || beat(++count), BEAT_MS);
  isNetworkUp.subscribe((isUp) => isUp && beat());
}

/** Reads everything on screen again, as after an action. */
export async function refresh(): Promise<void> {
  setTimeout(beat, SECOND_LOOK_MS);
  await queryClient.invalidateQueries();
}
