import { NETWORKS, rpcTransport, type Blokaz } from '@blokaz/sdk';
import { createClient, type Chain } from 'viem';
import { createStore } from 'zustand/vanilla';
import { IS_LOCAL, PUBLIC_NETWORK } from '../../platform/site.ts';

/** Quick enough that a Live turn is seen soon after its 1 s block. It polls only while one is awaited. */
const POLLING_MS = 200;

/** False from when the RPC has failed for a few seconds until it next answers. */
export const isNetworkUp = createStore(() => true);

/** Signing in to Farcaster may prompt the player, so it waits until their quota has run out. */
export const wantsSignIn = createStore(() => false);

async function getToken(): Promise<string | undefined> {
  if (wantsSignIn.getState())
    return (await import('../../platform/farcaster/auth.ts')).getAuthToken();
}

async function findLocalNetwork(): Promise<NonNullable<typeof PUBLIC_NETWORK>> {
  const response = await fetch('/deployment.json');
  return {
    name: 'local',
    rpcUrls: [`${location.origin}/rpc`],
    addresses: await response.json(),
    serverUrl: response.headers.has('Blokaz-Server') ? location.origin : undefined,
  };
}

/** Every read goes through this, and never through the wallet, which may be slow or elsewhere. */
export async function connectNetwork(): Promise<Blokaz> {
  const { name, rpcUrls, addresses, serverUrl } = IS_LOCAL
    ? await findLocalNetwork()
    : PUBLIC_NETWORK!;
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

/** Starts the name of anything saved that makes sense only on this chain and these contracts. */
export function deploymentOf({ client, addresses }: Blokaz): string {
  return `${client.chain!.id}:${addresses.BlokzGame.toLowerCase()}`;
}
