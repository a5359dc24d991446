import type { Wallet } from '@blokaz/sdk';
import { connect, getConnection, reconnect, watchConnection } from '@wagmi/core';
import { createClient, custom, type EIP1193Provider } from 'viem';
import { createConfig, createStorage, injected } from 'wagmi';
import { create } from 'zustand';
import { useHost } from '../miniapp/host.ts';
import { IS_LOCAL, IS_MINIPAY } from '../site.ts';
import { changeSettings } from '../stores/settings.ts';
import { readText, writeText } from '../stores/storage.ts';
import { localWallet } from './localWallet.ts';
import { chain, transport } from '../network/network.ts';

export const wagmiConfig = createConfig({
  chains: [chain],
  transports: { [chain.id]: transport },
  connectors: [injected(), ...(IS_LOCAL ? [localWallet()] : [])],
  // wagmi's own storage throws where `localStorage` is denied, as it can be in a Mini App's frame.
  storage: createStorage({
    storage: {
      getItem: readText,
      setItem: (key, text) => void writeText(key, text),
      removeItem: (key) => void writeText(key, null),
    },
  }),
});

/** True while a wallet is connecting with no help from the player. */
export const useIsAutoConnecting = create<boolean>(() => true);

/** A wallet that never answers must not keep the others from being offered. */
const AUTO_CONNECT_MS = 4000;

async function findWallet(): Promise<unknown> {
  if (useHost.getState().host) {
    const { farcasterMiniApp } = await import('@farcaster/miniapp-wagmi-connector');
    return connect(wagmiConfig, { connector: farcasterMiniApp() });
  }
  if (IS_MINIPAY) return connect(wagmiConfig, { connector: wagmiConfig.connectors[0]! });
  return reconnect(wagmiConfig);
}

/** Connects the host's wallet, or MiniPay, or the wallet used last time. */
export async function autoConnect(): Promise<void> {
  useIsAutoConnecting.setState(true, true);
  const patience = new Promise((resolve) => setTimeout(resolve, AUTO_CONNECT_MS));
  await Promise.race([findWallet().catch(console.warn), patience]);
  useIsAutoConnecting.setState(false, true);
}

/** The connected wallet, whichever chain it is on: sending switches it. */
export async function connectedWallet(): Promise<Wallet> {
  const { address, connector } = getConnection(wagmiConfig);
  if (!address || !connector) throw new Error('No wallet is connected');
  const provider = (await connector.getProvider()) as EIP1193Provider;
  return createClient({ account: address, chain, transport: custom(provider, { retryCount: 0 }) });
}

watchConnection(wagmiConfig, {
  onChange: ({ status }) => status === 'connected' && changeSettings({ hasWallet: true }),
});
useHost.subscribe(({ host }, before) => host && !before.host && void autoConnect());
void autoConnect();
