// Saves progress to the player's profile whenever that becomes possible.
import { create } from 'zustand';
import { sessions } from '../../chain/server/savedSessions.ts';
import { guests } from '../../chain/wallets/guests.ts';
import { SERVER_URL } from '../../platform/site.ts';
import { t } from '../../platform/words.ts';
import type { Outcome } from './exchange.ts';
import { savedProgress } from './savedProgress.ts';

const RETRY_MS = 30_000;

export interface Sync {
  status: Outcome | 'no-server' | 'no-player' | 'saving' | 'failed';
  /** Why the last try failed. */
  hitch?: string;
  isAsking?: boolean;
}

export const useSync = create<Sync>(() => ({
  status: SERVER_URL ? 'signed-out' : 'no-server',
}));

/** Whether syncing is worth loading the chain's code for. A guest with a saved code may have a profile already. */
const mayHaveProfile = (): boolean =>
  Object.values(sessions.get().all).some(Boolean) ||
  guests.get().all.some(({ isSaved }) => isSaved);

let timer: ReturnType<typeof setTimeout>;
let queue = Promise.resolve();
let isQueued = false;
let rereads = false;

async function exchange(isAsked: boolean): Promise<void> {
  if (!isAsked) clearTimeout(timer);
  const { status: before } = useSync.getState();
  if (before === 'no-server') return;
  if (!isAsked && !mayHaveProfile()) return useSync.setState({ status: 'signed-out' }, true);
  const manner = { isAsked, rereads };
  rereads = false;
  if (!isAsked && ['saved', 'saved-to-guest', 'signed-out'].includes(before))
    useSync.setState({ status: 'saving' });
  try {
    const { exchangeAsPlayer } = await import('./connect.ts');
    useSync.setState({ status: await exchangeAsPlayer(manner, sync), hitch: undefined });
  } catch (error) {
    const { code } = error as { code?: string };
    // Only code that failed to load throws an error with no code.
    const hitch =
      code && navigator.onLine
        ? (await import('./connect.ts')).wordError(error)
        : t('You seem to be offline.');
    useSync.setState({ status: isAsked ? before : 'failed', hitch });
    if (!isAsked) timer = setTimeout(refreshProgress, RETRY_MS);
  }
}

function sync(): void {
  if (isQueued) return;
  isQueued = true;
  queue = queue.then(() => {
    isQueued = false;
    return exchange(false);
  });
}

/** Syncs, and also fetches what other devices have saved. It opens no prompt. */
export function refreshProgress(): void {
  rereads = true;
  sync();
}

/** Call it from a button press, since it may open a wallet prompt to sign in. */
export function saveToProfile(): void {
  if (useSync.getState().isAsking) return;
  useSync.setState({ isAsking: true, hitch: undefined });
  queue = queue.then(() => exchange(true)).then(() => useSync.setState({ isAsking: false }));
}

export function startSyncing(): void {
  savedProgress.store.subscribe(
    (now, before) => now.value.values !== before.value.values && sync(),
  );
  for (const { store } of [sessions, guests]) store.subscribe(sync);
  addEventListener('online', refreshProgress);
  document.addEventListener('visibilitychange', () => document.hidden || refreshProgress());
  sync();
}
