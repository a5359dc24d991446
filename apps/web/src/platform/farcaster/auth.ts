import { sdk } from '@farcaster/miniapp-sdk';
import { IS_LOCAL } from '../site.ts';

/** On the local chain, `blokaz play` serves a stand-in for Farcaster's Quick Auth server. */
const quickAuthServerOrigin = IS_LOCAL ? `${location.origin}/farcaster` : undefined;

/** Set after a failed sign-in, so that the player is not prompted again on every request. */
let hasFailed = false;

/** The player's Quick Auth token, for the server to check. There is none outside Farcaster. */
export async function getAuthToken(): Promise<string | undefined> {
  try {
    if (!hasFailed && (await sdk.isInMiniApp()))
      return (await sdk.quickAuth.getToken({ quickAuthServerOrigin })).token;
  } catch {
    hasFailed = true;
  }
}
