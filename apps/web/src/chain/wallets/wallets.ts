// Decides who plays: the host's wallet, MiniPay, the wallet that was used last, or else this browser's guest.
import { explainError, type Blokaz } from '@blokaz/sdk';
import * as v from 'valibot';
import type { Address } from 'viem';
import { createStore } from 'zustand/vanilla';
import { useHost, type Host } from '../../platform/farcaster/host.ts';
import { injectedProvider } from '../../platform/site.ts';
import { saved } from '../../platform/storage/saved.ts';
import { settings, watchFromNowOn } from '../../platform/storage/settings.ts';
import { readText } from '../../platform/storage/storage.ts';
import { changeGuests, guests } from './guests.ts';
import { findKeyWallet } from './keyWallet.ts';
import { switchPersonTo } from './people.ts';
import { playerStore, type Player } from './player.ts';
import type { Wallets } from './wagmi.ts';

/** A wallet that never answers must not keep the others from being offered. */
const PATIENCE_MS = 4000;
/** MiniPay can put itself in `window.ethereum` after the page has loaded, with no event. */
const INJECTION_POLL_MS = 300;

/** The wallet to connect again unasked, or `null` once the player has disconnected. */
const lastWallet = saved('wallet', v.object({ version: v.literal(1), id: v.nullish(v.string()) }), {
  version: 1,
  id: undefined,
});

/** The guest who was playing when a wallet connected, until the player has been asked whether to keep it. */
export const leftGuest = createStore<Address | undefined>(() => undefined);

/** The wallet that is being connected, or is. Wagmi also tells of others that wake up by themselves. */
let wantedId: string | undefined;
/** The player has said no to Farcaster's wallet, on this visit. */
let hasDeclinedHost = false;
let opening: Promise<Wallets> | undefined;

function lastWalletId(): string | null {
  // The first release left the last wallet's id with wagmi.
  const {
    id = settings.get().hasWallet
      ? JSON.parse(readText('wagmi.recentConnectorId') ?? 'null')
      : null,
  } = lastWallet.get();
  return id;
}

function hasWallet(): boolean {
  return ![undefined, 'guest'].includes(playerStore.getState().player?.kind);
}

function setPlayer(player: Player | undefined): void {
  const before = playerStore.getState().player;
  if (player?.address === before?.address && player?.kind === before?.kind) return;
  if (player) switchPersonTo(player.address);
  playerStore.setState({ player });
  if (
    hasWallet() &&
    guests.get().all.some(({ address, isUsed }) => isUsed && address === before?.address)
  )
    leftGuest.setState(before!.address, true);
}

function takeConnection(connected?: { id: string; player: Player }): void {
  if (!connected) return void (hasWallet() && setPlayer(undefined));
  if (connected.id !== wantedId) return;
  lastWallet.update(() => ({ version: 1, id: connected.id }));
  watchFromNowOn();
  setPlayer(connected.player);
}

export function loadWallets(blokaz: Blokaz): Promise<Wallets> {
  opening ??= import('./wagmi.ts').then(({ openWallets }) => {
    const wallets = openWallets(blokaz, takeConnection);
    // The wallet that was used last may announce itself late.
    wallets.offers.subscribe(() => hasWallet() || !lastWalletId() || autoConnect(blokaz));
    return wallets;
  });
  opening.catch(() => (opening = undefined));
  return opening;
}

/** With no wallet, and a sponsor to pay for them, a visitor plays as this browser's guest. */
async function admitGuest(blokaz: Blokaz): Promise<void> {
  function hasOwnWallet(): boolean {
    if (hasWallet() || injectedProvider()?.isMiniPay) return true;
    // A wallet that is only locked is not replaced, or its player might play on as the guest unawares.
    return useHost.getState().host ? !hasDeclinedHost : Boolean(lastWallet.get().id);
  }
  if (!blokaz.server || useHost.getState().isDetecting || hasOwnWallet()) return;
  const { generatePrivateKey, privateKeyToAccount } = await import('./signer.ts');
  if (guests.get().all.length === 0) {
    const privateKey = generatePrivateKey();
    const { address } = privateKeyToAccount(privateKey);
    changeGuests((all) => [{ privateKey, address, isUsed: false, isSaved: false }, ...all]);
  }
  const { address } = guests.get().all.at(-1)!;
  const wallet = (await findKeyWallet(blokaz, address))!;
  if (!hasOwnWallet()) setPlayer({ address, wallet, kind: 'guest' });
}

/** Connects a wallet on whichever chain it is: sending switches it. See `Wallets.connect`. */
export async function connect(
  blokaz: Blokaz,
  id: string,
  onUri?: (uri: string) => void,
): Promise<void> {
  const wallets = await loadWallets(blokaz);
  wantedId = id;
  await wallets.connect(id, onUri);
}

export async function disconnect(blokaz: Blokaz): Promise<void> {
  wantedId = undefined;
  lastWallet.update(() => ({ version: 1, id: null }));
  setPlayer(undefined);
  await Promise.all([
    opening?.then((wallets) => wallets.disconnect()).catch(console.warn),
    admitGuest(blokaz),
  ]);
}

async function connectHost(blokaz: Blokaz, host: Host): Promise<void> {
  // Farcaster cancels any prompt that is open when its splash screen goes.
  await Promise.all([host.shown, loadWallets(blokaz)]);
  await connect(blokaz, 'farcaster').catch(async (error) => {
    if (explainError(error).code !== 'rejected') throw error;
    hasDeclinedHost = true;
    await admitGuest(blokaz);
  });
}

async function findWallet(blokaz: Blokaz): Promise<void> {
  const { host } = useHost.getState();
  if (host) return connectHost(blokaz, host);
  if (injectedProvider()?.isMiniPay) return connect(blokaz, 'injected');
  const id = lastWalletId();
  if (!id) return;
  const wallets = await loadWallets(blokaz);
  wantedId ??= id;
  await wallets.reconnect(id);
}

/** Connects the host's wallet, or MiniPay, or the wallet used last time, or else the guest. */
export async function autoConnect(blokaz: Blokaz): Promise<void> {
  playerStore.setState({ isFinding: true });
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([findWallet(blokaz).catch(console.warn), patience]);
  await admitGuest(blokaz).catch(console.warn);
  playerStore.setState({ isFinding: false });
}

/** Finds who plays, now and whenever a wallet or a host turns up late. Call it once. */
export function watchWallets(blokaz: Blokaz): void {
  void autoConnect(blokaz);
  if (!injectedProvider()) {
    const poll = setInterval(() => {
      if (!injectedProvider()) return;
      clearInterval(poll);
      if (!hasWallet()) void autoConnect(blokaz);
    }, INJECTION_POLL_MS);
  }
  guests.store.subscribe(() => void admitGuest(blokaz));
  useHost.subscribe(({ host }, before) => {
    if (host ? !before.host : before.isDetecting) void autoConnect(blokaz);
  });
}
