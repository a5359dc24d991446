import { mayHaveHost, useHost } from './host.ts';

/** How long a frame may stay silent before other wallets are offered. A host may still answer later. */
const DETECTION_MS = 1500;

/** Call once the first screen is drawn. In an ordinary tab it loads nothing. */
export function greetHost(): void {
  if (!mayHaveHost) return;
  setTimeout(() => useHost.setState({ isDetecting: false }), DETECTION_MS);
  import('./farcaster.ts').then(({ joinHost }) => joinHost()).catch(console.warn);
}
