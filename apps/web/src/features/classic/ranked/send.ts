// Sends finished ranked games, whichever screen is open, and retries until that works.
import { create } from 'zustand';
import { commitment, isRanked } from './commitment.ts';
import { findUnsent, rankedGames } from './savedGames.ts';

const RETRY_MS = 30_000;

/** Why a game has not been sent. It is `no-server` on a site where players submit their own. */
export const useHitch = create<'no-server' | 'offline' | 'failed' | undefined>(() => undefined);

let timer: ReturnType<typeof setTimeout>;
let queue = Promise.resolve();

async function send(): Promise<void> {
  clearTimeout(timer);
  if (!isRanked(commitment.get())) return;
  try {
    // Loaded even with nothing to send, so that it is there when the network is not.
    const { deliverGames } = await import('./deliver.ts');
    useHitch.setState(await deliverGames(), true);
  } catch (error) {
    console.warn(error);
    useHitch.setState(navigator.onLine ? 'failed' : 'offline', true);
  }
  if (findUnsent(rankedGames.get()).length > 0) timer = setTimeout(sendGames, RETRY_MS);
}

function sendGames(): void {
  queue = queue.then(send);
}

/** Call it once. */
export function keepSending(): void {
  rankedGames.store.subscribe(sendGames);
  commitment.store.subscribe(sendGames);
  addEventListener('online', sendGames);
  sendGames();
}
