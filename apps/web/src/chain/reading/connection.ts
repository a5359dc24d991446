import { NETWORKS, rpcTransport, type Blokaz } from '@blokaz/sdk';
import { createClient, type Chain } from 'viem';
import { createStore } from 'zustand/vanilla';
import { IS_LOCAL, PUBLIC_NETWORK, SERVER_URL } from '../../platform/site.ts';

/** Fast enough to see a Live turn soon after its 1 s block. The client polls only while it awaits a transaction. */
const POLLING_MS = 200;

/** Turns false once the RPC has failed for a few seconds, and true again when it answers. */
export const isNetworkUp = createStore(() => true);

/** Set once the player's sponsor quota has run out. Farcaster's sign-in may show a prompt, so it waits until then. */
export const wantsSignIn = createStore(() => false);

async function getToken(): Promise<string | undefined> {
  if (wantsSignIn.getState())
    return (await import('../../platform/farcaster/auth.ts')).getAuthToken();
}

async function findLocalNetwork(): Promise<
  NonNullable<typeof PUBLIC_NETWORK> & { serverUrl?: string }
> {
  const response = await fetch('/deployment.json');
  return {
    name: 'local',
    rpcUrls: [`${location.origin}/rpc`],
    addresses: await response.json(),
    serverUrl: response.headers.has('Blokaz-Server') ? SERVER_URL : undefined,
  };
}

/** Creates the RPC client that all reads use. Reads never use the wallet, which may be slow or on another chain. */
export async function connectNetwork(): Promise<Blokaz> {
  const { name, rpcUrls, addresses, serverUrl } = IS_LOCAL
    ? await findLocalNetwork()
    : { ...PUBLIC_NETWORK!, serverUrl: SERVER_URL };
  const chain: Chain = { ...NETWORKS[name], rpcUrls: { default: { http: rpcUrls } } };
  const transport = rpcTransport(rpcUrls, { onHealth: (isUp) => isNetworkUp.setState(isUp, true) });
  const client = createClient({ chain, transport, pollingInterval: POLLING_MS });
  const server = serverUrl ? { url: serverUrl, getToken } : undefined;
  return {
    client,
    addresses,
    server,
    beaconUrls: IS_LOCAL ? [`${location.origin}/beacon`] : undefined,
  };
}

/** The prefix for the name of any saved data that is valid only on this chain and these contracts. */
export function deploymentOf({ client, addresses }: Blokaz): string {
  return `${client.chain!.id}:${addresses.BlokzGame.toLowerCase()}`;
}
