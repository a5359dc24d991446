// Finds and connects wallets, through wagmi. It is loaded only when a wallet is needed. Sending is the SDK's work.
import type { Blokaz } from '@blokaz/sdk';
import { createClient, custom, type EIP1193Provider } from 'viem';
import { createConfig, createStorage, type Connector, type CreateConnectorFn } from 'wagmi';
import {
  connect,
  disconnect,
  getConnection,
  reconnect,
  watchConnection,
  watchConnectors,
} from 'wagmi/actions';
import { injected } from 'wagmi/connectors/injected';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { injectedProvider, IS_LOCAL, WALLETCONNECT_ID } from '../../platform/site.ts';
import { readText, writeText } from '../../platform/storage/storage.ts';
import { t } from '../../platform/words.ts';
import { localWallet } from './localWallet.ts';
import type { Player } from './player.ts';

/** A wallet that this browser has. */
interface Offer {
  id: string;
  name: string;
  icon?: string;
}

export interface Wallets {
  offers: StoreApi<Offer[]>;
  /**
   * Connects a wallet: an offer's id, `farcaster`, `walletConnect` or `local`. The wallet may prompt.
   *
   * @param onUri Given the address with which a wallet app pairs, for `walletConnect`.
   */
  connect(id: string, onUri?: (uri: string) => void): Promise<void>;
  /** Connects a wallet only if it needs no prompt. */
  reconnect(id: string): Promise<void>;
  /** Has the wallet ask which of its accounts to use. */
  chooseAccount(): Promise<void>;
  disconnect(): Promise<void>;
}

// Wagmi's own storage would throw where `localStorage` is denied, as it can be inside Farcaster.
const storage = createStorage({
  storage: {
    getItem: readText,
    setItem: (key, text) => void writeText(key, text),
    removeItem: (key) => void writeText(key, null),
  },
});

/** These two are large, and are made only when they are asked for. */
async function loadConnector(id: string): Promise<CreateConnectorFn | undefined> {
  if (id === 'farcaster') return (await import('./farcasterConnector.ts')).farcasterMiniApp();
  if (WALLETCONNECT_ID && id === 'walletConnect')
    return (await import('./walletConnectConnector.ts')).createWalletConnect(WALLETCONNECT_ID);
}

function kindOf({ id }: Connector, provider: object): Player['kind'] {
  if (id === 'farcaster' || id === 'local') return id;
  return 'isMiniPay' in provider && provider.isMiniPay === true ? 'minipay' : 'browser';
}

/** @param onChange Told which wallet is connected and with which account, whenever either changes. */
export function openWallets(
  blokaz: Blokaz,
  onChange: (connected?: { id: string; player: Player }) => void,
): Wallets {
  const chain = blokaz.client.chain!;
  const config = createConfig({
    chains: [chain],
    client: () => createClient({ chain, transport: custom(blokaz.client) }),
    connectors: [injected(), ...(IS_LOCAL ? [injected({ target: localWallet(blokaz) })] : [])],
    storage,
  });

  const offers = createStore<Offer[]>(() => []);
  function listOffers(): void {
    const announced = config.connectors.filter(({ id }) => id !== 'injected' && id !== 'local');
    // A wallet that does not announce itself is known only as `window.ethereum`.
    const unnamed =
      announced.length === 0 && injectedProvider()
        ? [{ id: 'injected', name: t('Browser wallet') }]
        : [];
    offers.setState([...announced, ...unnamed], true);
  }
  listOffers();
  watchConnectors(config, { onChange: listOffers });

  async function report(): Promise<void> {
    const { connector, address, status } = getConnection(config);
    if (status === 'disconnected') return onChange();
    if (status !== 'connected') return;
    const provider = (await connector.getProvider()) as EIP1193Provider;
    if (getConnection(config).address !== address) return;
    const kind = kindOf(connector, provider);
    const transport = custom(provider, { retryCount: 0 });
    const wallet = createClient({ account: address, chain, transport, key: kind });
    onChange({ id: connector.id, player: { address, kind, wallet } });
  }
  watchConnection(config, { onChange: () => void report() });

  const loaded = new Map<string, Connector>();
  async function find(id: string): Promise<Connector | undefined> {
    const make = loaded.has(id) ? undefined : await loadConnector(id);
    // Wagmi has no public way to add a connector later that also lets us hear its messages.
    if (make) loaded.set(id, config._internal.connectors.setup(make));
    return loaded.get(id) ?? config.connectors.find((connector) => connector.id === id);
  }

  async function disconnectAll(): Promise<void> {
    for (const { connector } of config.state.connections.values())
      await disconnect(config, { connector });
  }

  return {
    offers,
    async connect(id, onUri) {
      const connector = (await find(id))!;
      const hear = ({ type, data }: { type: string; data?: unknown }): void =>
        void (type === 'display_uri' && onUri?.(data as string));
      connector.emitter.on('message', hear);
      if (config.state.current !== connector.uid)
        await connect(config, { connector }).finally(() => connector.emitter.off('message', hear));
      await report();
    },
    async reconnect(id) {
      const connector = await find(id);
      // Wagmi reconnects `window.ethereum` only if it connected that itself, and an earlier release did without it.
      if (id === 'injected') await storage.setItem('injected.connected', true);
      if (connector) await reconnect(config, { connectors: [connector] });
      await report();
    },
    async chooseAccount() {
      const provider = (await getConnection(config).connector!.getProvider()) as EIP1193Provider;
      await provider.request({
        method: 'wallet_requestPermissions',
        params: [{ eth_accounts: {} }],
      });
    },
    disconnect: disconnectAll,
  };
}
