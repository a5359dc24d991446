import { NETWORKS, rpcTransport, type Addresses, type Blokaz } from '@blokaz/sdk';
import { createClient, type Chain } from 'viem';
import { createStore } from 'zustand/vanilla';
import { IS_LOCAL, PUBLIC_NETWORK } from '../site.ts';

/** Quick enough that a Live turn is seen soon after its 1 s block. It polls only while one is awaited. */
const POLLING_MS = 200;

/** False from when the RPC has failed for a few seconds until it next answers. */
export const isNetworkUp = createStore(() => true);

/** Every read goes through this, and never through the wallet, which may be slow or elsewhere. */
export async function connectNetwork(): Promise<Blokaz> {
  const { name, rpcUrls, addresses } = IS_LOCAL
    ? {
        name: 'local' as const,
        rpcUrls: [`${location.origin}/rpc`],
        addresses: (await (await fetch('/deployment.json')).json()) as Addresses,
      }
    : PUBLIC_NETWORK!;
  const chain: Chain = { ...NETWORKS[name], rpcUrls: { default: { http: rpcUrls } } };
  const transport = rpcTransport(rpcUrls, { onHealth: (isUp) => isNetworkUp.setState(isUp, true) });
  return { client: createClient({ chain, transport, pollingInterval: POLLING_MS }), addresses };
}

/** Starts the name of anything saved that makes sense only on this chain and these contracts. */
export function deploymentOf({ client, addresses }: Blokaz): string {
  return `${client.chain!.id}:${addresses.BlokzGame.toLowerCase()}`;
}
