import { sdk } from '@farcaster/miniapp-sdk';
import { IS_LOCAL } from '../site.ts';

/** `blokaz play` serves a stand-in. */
const quickAuthServerOrigin = IS_LOCAL ? `${location.origin}/farcaster` : undefined;

/** Once it has failed, the player is not prompted again for every request. */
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
