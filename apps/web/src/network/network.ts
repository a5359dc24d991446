import { NETWORKS, type Addresses, type Blokaz } from '@blokaz/sdk';
import { createClient, fallback, http, type Chain, type Transport } from 'viem';
import { IS_LOCAL, PUBLIC_NETWORK } from '../site.ts';

/** Quick enough that a Live turn is seen soon after its 1 s block. It polls only while one is awaited. */
const POLLING_MS = 200;

const { name, rpcUrls, addresses } = IS_LOCAL
  ? {
      name: 'local' as const,
      rpcUrls: [`${location.origin}/rpc`],
      addresses: (await (await fetch('/deployment.json')).json()) as Addresses,
    }
  : PUBLIC_NETWORK!;

export const chain: Chain = { ...NETWORKS[name], rpcUrls: { default: { http: rpcUrls } } };

export const transport: Transport = fallback(
  rpcUrls.map((url) => http(url)),
  { retryCount: 1 },
);

/** Every read goes through this, and never through the wallet, which may be slow or elsewhere. */
export const blokaz: Blokaz = {
  client: createClient({ chain, transport, pollingInterval: POLLING_MS }),
  addresses,
};

/** Starts the name of anything saved that makes sense only on this chain and these contracts. */
export const DEPLOYMENT = `${chain.id}:${addresses.BlokzGame.toLowerCase()}`;
