import { sdk } from '@farcaster/miniapp-sdk';
import { useHost } from './host.ts';

export interface HostToken {
  url: string;
  token: string;
  appFid: number;
}

/** A client's context may stay as it was when the app opened. */
let wasJustAdded = false;

/** Whether the player has added the app, and the token that their client has for it while notifications are on. */
export async function readHostToken(): Promise<{ isAdded: boolean; token?: HostToken }> {
  const { added, notificationDetails, clientFid } = (await sdk.context).client;
  return {
    isAdded: added || wasJustAdded,
    token: notificationDetails && { ...notificationDetails, appFid: clientFid },
  };
}

/** Has the client ask the player to add the app. It gives `declined` for a no, and nothing if it has no token. */
export async function askForHostToken(): Promise<HostToken | 'declined' | undefined> {
  try {
    const { notificationDetails } = await sdk.actions.addMiniApp();
    wasJustAdded = true;
    useHost.setState(({ host }) => ({ host: host && { ...host, addApp: undefined } }));
    const appFid = (await sdk.context).client.clientFid;
    return notificationDetails && { ...notificationDetails, appFid };
  } catch (error) {
    if ((error as Error).name === 'AddMiniApp.RejectedByUser') return 'declined';
  }
}
