import type { Blokaz } from '@blokaz/sdk';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useBanner } from '../platform/banners.ts';
import { watchFromNowOn } from '../platform/storage/settings.ts';
import { toast } from '../platform/toasts.ts';
import { t } from '../platform/words.ts';
import { connectNetwork, deploymentOf, isNetworkUp } from './reading/connection.ts';
import { beats, queryClient, refresh, startBeating } from './reading/queries.ts';
import { BlokazContext } from './reading/useRead.ts';
import { createErrands, type Errand } from './sending/errands.ts';
import { openOutbox } from './sending/outbox.ts';
import { audiences, ErrandsContext } from './sending/useErrand.ts';
import { sessions } from './server/savedSessions.ts';
import { guests, markGuest } from './wallets/guests.ts';
import { findKeyWallet } from './wallets/keyWallet.ts';
import { watchWallets } from './wallets/wallets.ts';
import { wordError } from './wordError.ts';

type Provider = ComponentType<{ isQuiet: boolean; children: ReactNode }>;

const OUTAGE = { text: t('The network is not answering, so this may be out of date') };

async function announce(
  blokaz: Blokaz,
  { label, stage, error }: Errand,
  topic: string,
): Promise<void> {
  const guest = guests.get().all.find(({ address }) => topic.startsWith(address));
  if (stage === 'done' && guest?.isUsed === false) {
    markGuest(guest.address, { isUsed: true });
    watchFromNowOn();
  }
  const wasShown = Boolean(audiences.get(topic));
  if (!label) return;
  const reading = refresh();
  if (stage === 'done') await reading;
  if (wasShown) return;
  toast(
    stage === 'done'
      ? t('{action}: done.', { action: label })
      : t('{action}: {problem}', { action: label, problem: wordError(error) }),
  );
}

/** A guest with a profile has something to lose, such as a name or a Daily, even with nothing on the chain. */
function markSignedInGuests(): void {
  const names = Object.keys(sessions.get().all);
  for (const { address, isUsed } of guests.get().all)
    if (!isUsed && names.some((name) => name.endsWith(address)))
      markGuest(address, { isUsed: true });
}

async function connect(): Promise<Provider> {
  const network = await connectNetwork();
  const blokaz = { ...network, outbox: openOutbox(deploymentOf(network)) };
  const errands = createErrands(blokaz, {
    findKey: (address) => findKeyWallet(blokaz, address),
    onEnd: (errand, topic) => announce(blokaz, errand, topic),
  });
  errands.resumeAll();
  blokaz.outbox.subscribe(errands.resumeAll);
  beats.subscribe(errands.resumeAll);
  // A press that never became an order is not sent by itself, so its error stays.
  isNetworkUp.subscribe(
    (isUp) =>
      isUp &&
      errands.clear(
        ({ error, label }, topic) =>
          error?.code === 'offline' && (!label || Boolean(blokaz.outbox.get(topic))),
      ),
  );
  startBeating(blokaz);
  markSignedInGuests();
  sessions.store.subscribe(markSignedInGuests);
  watchWallets(blokaz);

  return function ChainProvider({ isQuiet, children }) {
    useBanner('network', useStore(isNetworkUp) || isQuiet ? undefined : OUTAGE);
    return (
      <QueryClientProvider client={queryClient}>
        <BlokazContext value={blokaz}>
          <ErrandsContext value={errands}>{children}</ErrandsContext>
        </BlokazContext>
      </QueryClientProvider>
    );
  };
}

let connecting: Promise<Provider> | undefined;

/** Connects to the chain and looks for a wallet, the first time that a screen needs them. */
export function connectOnce(): Promise<Provider> {
  connecting ??= connect();
  connecting.catch(() => (connecting = undefined));
  return connecting;
}
