import { create } from 'zustand';

/** What the game uses of a Farcaster client. */
export interface Host {
  /** For display only: a host can claim any name. */
  user: { name?: string; picture?: string };
  cast(text: string, url: string): Promise<unknown>;
  openUrl(url: string): void;
  showBack(onBack: (() => void) | null): void;
  /** Absent once the app is added, or the player has said no. */
  addApp?(): void;
}

/** How long a frame may stay silent before other wallets are offered. A host may still answer later. */
const DETECTION_MS = 1500;

const mayHaveHost = window.parent !== window || 'ReactNativeWebView' in window;

export const useHost = create<{ host?: Host; isDetecting: boolean }>(() => ({
  isDetecting: mayHaveHost,
}));

/** Call once the first screen is drawn. In an ordinary tab it loads nothing. */
export function greetHost(): void {
  if (!mayHaveHost) return;
  setTimeout(() => useHost.setState({ isDetecting: false }), DETECTION_MS);
  import('./farcaster.ts').then(({ joinHost }) => joinHost()).catch(console.warn);
}
