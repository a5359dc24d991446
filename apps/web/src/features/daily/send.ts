// Sends this device's first tries to the server, and retries until that works.
import type { Blokaz, BlokazError } from '@blokaz/sdk';
import { create } from 'zustand';
import { SERVER_URL } from '../../platform/site.ts';
import { t } from '../../platform/words.ts';
import { dailyTries } from './savedTries.ts';

const RETRY_MS = 30_000;

interface Sending {
  /** Undefined until the site has been reached. */
  hasServer?: boolean;
  /** Why a try has not been sent yet. */
  hitch?: { code: string; words: string };
  /** Signing in needs a wallet prompt, so the player has to press a button. */
  needsSignIn?: boolean;
  isPrompting?: boolean;
}

export const useSending = create<Sending>(() => ({}));

const isWaiting = (): boolean => dailyTries.get().all.some(({ outcome }) => !outcome);

async function findNetwork(): Promise<Blokaz | undefined> {
  if (SERVER_URL) return (await import('../../chain/reading/connection.ts')).connectNetwork();
}

let blokaz: Blokaz | undefined;
let timer: ReturnType<typeof setTimeout>;

async function send(mayPrompt: boolean): Promise<void> {
  clearTimeout(timer);
  try {
    blokaz ??= await findNetwork();
    useSending.setState({ hasServer: Boolean(blokaz?.server) });
    if (blokaz?.server && isWaiting())
      await (await import('./deliver.ts')).deliverTries(blokaz, mayPrompt, sendTries);
    useSending.setState({ hitch: undefined, needsSignIn: false });
  } catch (error) {
    // An error with no code is a script that could not be loaded.
    const { code = 'offline' } = error as BlokazError;
    const words =
      code === 'offline'
        ? t('You seem to be offline.')
        : (await import('./deliver.ts')).wordError(error);
    const needsSignIn = mayPrompt || code === 'signed-out';
    useSending.setState({ hitch: { code, words }, needsSignIn });
    if (isWaiting() && !needsSignIn) timer = setTimeout(sendTries, RETRY_MS);
  }
}

let queue = Promise.resolve();

/** Finds the server, and sends any unsent tries. It opens no prompt. */
export function sendTries(): void {
  queue = queue.then(() => send(false));
}

/** Call it from a button press, since it may open a wallet prompt to sign in. */
export function signInAndSend(): void {
  useSending.setState({ isPrompting: true });
  void send(true).then(() => useSending.setState({ isPrompting: false }));
}

addEventListener('online', sendTries);
