import { changeGuests, type Guest } from '../../../chain/wallets/guests.ts';
import { playerStore } from '../../../chain/wallets/player.ts';
import { leftGuest } from '../../../chain/wallets/wallets.ts';
import { changeSettings } from '../../../platform/storage/settings.ts';

/** Takes in a guest from its backup. The guests that are here already are kept. */
export function restoreGuest(guest: Pick<Guest, 'privateKey' | 'address'>): void {
  const { player } = playerStore.getState();
  const hasWallet = player !== undefined && player.kind !== 'guest';
  changeGuests((all) => [
    ...all.filter(({ address }) => address !== guest.address),
    { ...guest, isUsed: true, isSaved: true },
  ]);
  changeSettings({ hasWallet: true });
  // With a wallet connected, the guest does not play, and is offered for linking.
  if (hasWallet) leftGuest.setState(guest.address, true);
}
