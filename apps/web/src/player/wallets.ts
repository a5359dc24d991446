import type { Blokaz } from '@blokaz/sdk';
import { createStore as discoverWallets } from 'mipd';
import * as v from 'valibot';
import { createClient, custom, getAddress, type Address, type EIP1193Provider } from 'viem';
import { create } from 'zustand';
import { useHost } from '../miniapp/host.ts';
import { injectedProvider, IS_LOCAL } from '../site.ts';
import { saved } from '../stores/saved.ts';
import { changeSettings, settings } from '../stores/settings.ts';
import { readText } from '../stores/storage.ts';
import { localWallet } from './localWallet.ts';
import { useSession, type Player } from './player.ts';

/** A wallet that could be connected. */
export interface Offer {
  id: string;
  name: string;
  icon?: string;
  kind: Player['kind'];
  provider: EIP1193Provider;
}

/** A wallet that never answers must not keep the others from being offered. */
const PATIENCE_MS = 4000;
/** Some wallets put themselves in `window.ethereum` after the page has loaded, with no event. */
const INJECTION_POLL_MS = 300;

export const useOffers = create<Offer[]>(() => []);

/** The wallet to connect again unasked, or `null` once the player has disconnected. */
const lastWallet = saved('wallet', v.object({ version: v.literal(1), id: v.nullish(v.string()) }), {
  version: 1,
  id: undefined,
});

let stopListening: (() => void) | undefined;

function adopt(
  { client }: Blokaz,
  { id, kind, provider }: Offer,
  accounts: readonly Address[],
): void {
  const setAccount = ([account]: readonly Address[]): void => {
    const address = account && getAddress(account);
    if (address && address === useSession.getState().player?.address) return;
    const transport = custom(provider, { retryCount: 0 });
    const player = address && {
      address,
      kind,
      wallet: createClient({ account: address, chain: client.chain, transport }),
    };
    useSession.setState({ player });
  };
  stopListening?.();
  provider.on?.('accountsChanged', setAccount);
  stopListening = () => provider.removeListener?.('accountsChanged', setAccount);
  useSession.setState({ player: undefined });
  setAccount(accounts);
  lastWallet.update(() => ({ version: 1, id }));
  changeSettings({ hasWallet: true });
}

/** Connects on whichever chain the wallet is: sending switches it. */
export async function connect(blokaz: Blokaz, offer: Offer): Promise<void> {
  adopt(blokaz, offer, await offer.provider.request({ method: 'eth_requestAccounts' }));
}

export function disconnect(): void {
  stopListening?.();
  lastWallet.update(() => ({ version: 1, id: null }));
  useSession.setState({ player: undefined });
}

async function findWallet(blokaz: Blokaz): Promise<void> {
  if (useHost.getState().host) {
    const { hostWallet } = await import('../miniapp/hostWallet.ts');
    return connect(blokaz, {
      id: 'farcaster',
      name: 'Farcaster',
      kind: 'farcaster',
      provider: hostWallet(),
    });
  }
  const offers = useOffers.getState();
  const miniPay = offers.find(({ kind }) => kind === 'minipay');
  if (miniPay) return connect(blokaz, miniPay);

  // The first release left the last wallet's id with wagmi.
  const { id = JSON.parse(readText('wagmi.recentConnectorId') ?? 'null') } = lastWallet.get();
  const last = offers.find((offer) => offer.id === id);
  if (!last || !settings.get().hasWallet) return;
  const accounts = await last.provider.request({ method: 'eth_accounts' });
  if (accounts.length > 0 && !useSession.getState().player) adopt(blokaz, last, accounts);
}

/** Connects the host's wallet, or MiniPay, or the wallet used last time. */
export async function autoConnect(blokaz: Blokaz): Promise<void> {
  useSession.setState({ isFinding: true });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([findWallet(blokaz).catch(console.warn), patience]);
  useSession.setState({ isFinding: false });
}

/** Keeps the list of wallets, and connects one that turns up late. Call it once. */
export function watchWallets(blokaz: Blokaz): void {
  const announced = discoverWallets();
  const local = IS_LOCAL ? [localWallet(blokaz)] : [];
  const kindOf = (provider: object): Offer['kind'] =>
    'isMiniPay' in provider && provider.isMiniPay === true ? 'minipay' : 'browser';

  function list(): void {
    const offers = announced.getProviders().map(({ info, provider }): Offer => ({
      ...{ id: info.rdns, name: info.name, icon: info.icon, kind: kindOf(provider) },
      provider: provider as EIP1193Provider,
    }));
    // A wallet that does not announce itself is known only as `window.ethereum`.
    const provider = injectedProvider() as EIP1193Provider | undefined;
    if (provider && (offers.length === 0 || kindOf(provider) === 'minipay'))
      offers.push({ id: 'injected', name: 'Browser wallet', kind: kindOf(provider), provider });
    useOffers.setState([...offers, ...local], true);
    if (!useSession.getState().player) void autoConnect(blokaz);
  }

  list();
  announced.subscribe(list);
  const poll =
    injectedProvider() ||
    setInterval(() => {
      if (!injectedProvider()) return;
      clearInterval(poll as number);
      list();
    }, INJECTION_POLL_MS);
  useHost.subscribe(({ host }, before) => host && !before.host && void autoConnect(blokaz));
}
