import { create } from 'zustand';

/** What the game uses of a Farcaster client. */
export interface Host {
  /** Resolves once the client has taken its splash screen away. */
  shown: Promise<unknown>;
  /** For display only: a host can claim any name. */
  user: { name?: string; picture?: string };
  cast(text: string, url: string): Promise<unknown>;
  openUrl(url: string): void;
  /** Opens the client's swap, for a token named by CAIP-19. */
  buy(token: string): void;
  showBack(onBack: (() => void) | null): void;
  /** Absent once the app is added, or the player has said no. */
  addApp?(): void;
}

export const mayHaveHost = window.parent !== window || 'ReactNativeWebView' in window;

export const useHost = create<{ host?: Host; isDetecting: boolean }>(() => ({
  isDetecting: mayHaveHost,
}));
