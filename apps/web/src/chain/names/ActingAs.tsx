import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { rich } from '../../platform/rich.tsx';
import { Loading, Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { useRead } from '../reading/useRead.ts';
import { useAccounts } from '../wallets/accounts.ts';
import { ConnectButton } from '../wallets/ConnectButton.tsx';
import { isGuest } from '../wallets/guests.ts';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import { ActingContext, playerStore } from '../wallets/player.ts';

/**
 * Shows its children as the one of the person's accounts that holds a seat, a duel or a tournament, and signs
 * with that account's key. If this device does not have the key, it says where the account is instead.
 */
export function ActingAs({
  account,
  children,
}: {
  account: Address | undefined;
  children: ReactNode;
}): ReactNode {
  const player = useStore(playerStore).player?.address;
  const isOther = account !== undefined && account !== player;
  const { data: wallet } = useRead(
    ['guest wallet', account, isGuest(account ?? '')],
    async (blokaz) => (await findKeyWallet(blokaz, account!)) ?? null,
    { enabled: isOther, staleTime: 'static' },
  );
  const { linked } = useAccounts();
  if (!isOther) return <ActingContext value={undefined}>{children}</ActingContext>;
  if (wallet === undefined) return <Loading />;
  if (wallet)
    return (
      <ActingContext value={{ address: account, wallet, kind: 'guest' }}>{children}</ActingContext>
    );
  return linked.includes(account) ? (
    <Note>
      {rich(
        'You are in this as a guest, on another device. Go on there, or bring that guest here from <profile>Profile</profile>. Any prize comes to this wallet, under <claims>Prizes and refunds</claims>.',
        {
          profile: (words) => (
            <Link href="/profile" className="link">
              {words}
            </Link>
          ),
          claims: (words) => (
            <Link href="/claims" className="link">
              {words}
            </Link>
          ),
        },
      )}
    </Note>
  ) : (
    <>
      <Note>{t('You are in this with your linked wallet. Connect it to go on.')}</Note>
      <ConnectButton />
    </>
  );
}
