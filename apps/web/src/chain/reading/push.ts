import { createStore } from 'zustand/vanilla';

/** The server sends an update every five seconds, so a silence this long means that the connection is dead. */
const SILENCE_MS = 12_000;
const RETRY_MS = 10_000;

export interface IndexUpdate {
  /** The time of the newest block that the index has. */
  time: number;
  isLive: boolean;
  topics: string[];
}

/** True while the server is pushing every change to this page, so that the page need not poll the chain. */
export const isPushed = createStore(() => false);

/** Listens to the server's event stream, only while the page is visible: a browser allows six connections a site. */
export function listenForChanges(url: string, onUpdate: (update: IndexUpdate) => void): void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function close(reopenMs?: number): void {
    source?.close();
    clearTimeout(timer);
    isPushed.setState(false, true);
    if (reopenMs !== undefined) timer = setTimeout(open, reopenMs);
  }
  function watchSilence(): void {
    clearTimeout(timer);
    timer = setTimeout(close, SILENCE_MS, 0);
  }
  function open(): void {
    if (document.hidden) return;
    source = new EventSource(`${url}/api/v1/changes`);
    watchSilence();
    // Retry after a random delay, so that a restarted server is not hit by every page at once.
    source.onerror = () => close(RETRY_MS * (0.2 + Math.random()));
    source.onmessage = ({ data }) => {
      const update: IndexUpdate = JSON.parse(data);
      watchSilence();
      isPushed.setState(update.isLive, true);
      if (update.isLive) onUpdate(update);
    };
  }
  document.addEventListener('visibilitychange', () => close(0));
  open();
}
