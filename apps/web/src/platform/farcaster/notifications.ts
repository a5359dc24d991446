import { sdk } from '@farcaster/miniapp-sdk';
import { useHost } from './host.ts';

export interface HostToken {
  url: string;
  token: string;
  appFid: number;
}

/** A client may not update its context after the app opens, so remember here that the app has been added. */
let wasJustAdded = false;

/** Whether the player has added the app, and the token that their client has for it while notifications are on. */
export async function readHostToken(): Promise<{ isAdded: boolean; token?: HostToken }> {
  const { added, notificationDetails, clientFid } = (await sdk.context).client;
  return {
    isAdded: added || wasJustAdded,
    token: notificationDetails && { ...notificationDetails, appFid: clientFid },
  };
}

/** Has the client ask the player to add the app. Resolves to the token, `declined`, or `undefined` if there is none. */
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
