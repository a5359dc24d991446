import { useEffect, useState, type ReactNode } from 'react';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { readGuestCode } from '../../../chain/wallets/guestCode.ts';
import type { Guest } from '../../../chain/wallets/guests.ts';
import { playerStore, useSession } from '../../../chain/wallets/player.ts';
import { rich } from '../../../platform/rich.tsx';
import { toast } from '../../../platform/toasts.ts';
import { ConfirmSheet } from '../../../platform/ui/Sheet.tsx';
import { t } from '../../../platform/words.ts';
import { restoreGuest } from './restoreGuest.ts';

/**
 * Opens the guest whose recovery code ends this page's link, so that a winner can claim in a wallet's browser.
 * It asks first: a stranger's link would have the player win prizes with a key that the stranger holds.
 */
export function GuestFromLink(): ReactNode {
  const { isFinding } = useSession();
  const [guest, setGuest] = useState<Pick<Guest, 'privateKey' | 'address'>>();
  useEffect(() => {
    if (!location.hash) return;
    void readGuestCode(location.hash).then(({ value, error }) => {
      history.replaceState(history.state, '', location.pathname);
      if (!value) toast(error);
      else if (value.address !== playerStore.getState().player?.address) setGuest(value);
    });
  }, []);
  if (!guest || isFinding) return null;
  return (
    <ConfirmSheet
      title={t('Is this your own claim link?')}
      action={t('Yes, it is mine')}
      onConfirm={() => restoreGuest(guest)}
      onClose={() => setGuest(undefined)}
    >
      {rich(
        'It opens the guest {name}. Go on only if you made the link yourself. Whoever made it can play as this guest, and take its prizes.',
        { name: <PlayerName address={guest.address} /> },
      )}
    </ConfirmSheet>
  );
}
