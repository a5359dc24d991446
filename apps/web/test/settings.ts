import { vi } from 'vitest';

/** What the build gives the app, for a site with no settings. */
export function stubSettings() {
  vi.stubGlobal('__HAS_WALLETCONNECT__', false);
  vi.stubGlobal('blokazSettings', { text: '{"network":null,"noPaidContests":[]}' });
}
