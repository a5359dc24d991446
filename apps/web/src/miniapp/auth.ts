/**
 * The player's Quick Auth token, for a server to check. Asking may prompt them, so call it only
 * when a request needs it.
 *
 * @public
 */
export async function getAuthToken(): Promise<string> {
  const { sdk } = await import('@farcaster/miniapp-sdk');
  return (await sdk.quickAuth.getToken()).token;
}
