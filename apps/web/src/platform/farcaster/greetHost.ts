import { mayHaveHost, useHost } from './host.ts';

/** How long to wait for a Farcaster host before offering other wallets. The host may still answer later. */
const DETECTION_MS = 1500;

/** Call once the first screen is drawn. In an ordinary tab it loads nothing. */
export function greetHost(): void {
  if (!mayHaveHost) return;
  setTimeout(() => useHost.setState({ isDetecting: false }), DETECTION_MS);
  import('./farcaster.ts').then(({ joinHost }) => joinHost()).catch(console.warn);
}
