import type { Blokaz } from '@blokaz/sdk';
import { createStore as discoverWallets } from 'mipd';
import * as v from 'valibot';
import { createClient, custom, getAddress, type Address, type EIP1193Provider } from 'viem';
import { create } from 'zustand';
import { useHost } from '../../platform/farcaster/host.ts';
import { injectedProvider, IS_LOCAL } from '../../platform/site.ts';
import { saved } from '../../platform/storage/saved.ts';
import { changeSettings, settings } from '../../platform/storage/settings.ts';
import { readText } from '../../platform/storage/storage.ts';
import { changeGuests, guests } from './guests.ts';
import { findKeyWallet } from './keyWallet.ts';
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

/** How long to wait for a wallet to connect automatically, so that one which never answers cannot block the others. */
const PATIENCE_MS = 4000;
/** Some wallets put themselves in `window.ethereum` after the page has loaded, with no event. */
const INJECTION_POLL_MS = 300;

export const useOffers = create<Offer[]>(() => []);

/** The id of the wallet to reconnect automatically, or `null` once the player has disconnected. */
const lastWallet = saved('wallet', v.object({ version: v.literal(1), id: v.nullish(v.string()) }), {
  version: 1,
  id: undefined,
});

let stopListening: (() => void) | undefined;

function hasWallet(): boolean {
  return ![undefined, 'guest'].includes(useSession.getState().player?.kind);
}

/** Makes a visitor with no wallet play as this browser's guest, if there is a sponsor to pay the fees. */
async function admitGuest(blokaz: Blokaz): Promise<void> {
  const hasOwnWallet = (): unknown =>
    // A remembered wallet counts even while locked, or its player might play as the guest without noticing.
    hasWallet() || lastWallet.get().id || useHost.getState().host || injectedProvider()?.isMiniPay;
  if (!blokaz.server || useHost.getState().isDetecting || hasOwnWallet()) return;
  const { generatePrivateKey, privateKeyToAccount } = await import('./signer.ts');
  if (guests.get().all.length === 0) {
    const privateKey = generatePrivateKey();
    const { address } = privateKeyToAccount(privateKey);
    changeGuests((all) => [{ privateKey, address, isUsed: false, isSaved: false }, ...all]);
  }
  const { address } = guests.get().all.at(-1)!;
  const wallet = (await findKeyWallet(blokaz, address))!;
  if (hasOwnWallet() || address === useSession.getState().player?.address) return;
  useSession.setState({ player: { address, wallet, kind: 'guest' } });
}

function adopt(blokaz: Blokaz, { id, kind, provider }: Offer, accounts: readonly Address[]): void {
  const { chain } = blokaz.client;
  const setAccount = ([account]: readonly Address[]): void => {
    const address = account && getAddress(account);
    if (address && address === useSession.getState().player?.address) return;
    const transport = custom(provider, { retryCount: 0 });
    const player = address && {
      address,
      kind,
      wallet: createClient({ account: address, chain, transport, key: kind }),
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

/** Connects the wallet on whatever chain it is on. Sending a transaction switches it to the right one. */
export async function connect(blokaz: Blokaz, offer: Offer): Promise<void> {
  adopt(blokaz, offer, await offer.provider.request({ method: 'eth_requestAccounts' }));
}

export function disconnect(blokaz: Blokaz): void {
  stopListening?.();
  lastWallet.update(() => ({ version: 1, id: null }));
  useSession.setState({ player: undefined });
  void admitGuest(blokaz);
}

async function findWallet(blokaz: Blokaz): Promise<void> {
  if (useHost.getState().host) {
    const { hostWallet } = await import('../../platform/farcaster/hostWallet.ts');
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

  // Fall back to the id that wagmi saved in the first release.
  const { id = JSON.parse(readText('wagmi.recentConnectorId') ?? 'null') } = lastWallet.get();
  const last = offers.find((offer) => offer.id === id);
  if (!last || !settings.get().hasWallet) return;
  const accounts = await last.provider.request({ method: 'eth_accounts' });
  if (accounts.length > 0 && !hasWallet()) adopt(blokaz, last, accounts);
}

/** Connects the host's wallet, or MiniPay, or the wallet used last time, or else the guest. */
export async function autoConnect(blokaz: Blokaz): Promise<void> {
  useSession.setState({ isFinding: true });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([findWallet(blokaz).catch(console.warn), patience]);
  await admitGuest(blokaz).catch(console.warn);
  useSession.setState({ isFinding: false });
}

/** Keeps the list of wallets up to date, and auto-connects one that appears late. Call it once. */
export function watchWallets(blokaz: Blokaz): void {
  const announced = discoverWallets();
  const local = IS_LOCAL ? [localWallet(blokaz)] : [];
  const kindOf = (provider: object): Offer['kind'] =>
    'isMiniPay' in provider && provider.isMiniPay === true ? 'minipay' : 'browser';

  function list(): void {
    const offers = announced.getProviders().map(({ info, provider }): Offer => ({
      id: info.rdns,
      name: info.name,
      icon: info.icon,
      kind: kindOf(provider),
      provider: provider as EIP1193Provider,
    }));
    // A wallet that does not announce itself is known only as `window.ethereum`.
    const provider = injectedProvider() as EIP1193Provider | undefined;
    if (provider && (offers.length === 0 || kindOf(provider) === 'minipay'))
      offers.push({ id: 'injected', name: 'Browser wallet', kind: kindOf(provider), provider });
    useOffers.setState([...offers, ...local], true);
    if (!hasWallet()) void autoConnect(blokaz);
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
  guests.store.subscribe(() => void admitGuest(blokaz));
  useHost.subscribe(({ host }, before) => {
    if (host ? !before.host : before.isDetecting) void autoConnect(blokaz);
  });
}
