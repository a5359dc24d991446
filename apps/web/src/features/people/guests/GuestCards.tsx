import { getParent } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { changeGuests, type Guest } from '../../../chain/wallets/guests.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { disconnect, leftGuest } from '../../../chain/wallets/wallets.ts';
import { rich } from '../../../platform/rich.tsx';
import { Button } from '../../../platform/ui/Button.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { t } from '../../../platform/words.ts';
import { BackupButton } from './Backup.tsx';

/** For the guest who is playing. */
export function OwnGuestCard({ guest }: { guest: Guest }): ReactNode {
  const { data: parent } = useRead(['parent', guest.address], (blokaz) =>
    getParent(blokaz, guest.address),
  );
  return (
    <Card title={t('You are playing as a guest')}>
      <p className="text-sm text-muted">
        {guest.isSaved
          ? t('Your backup brings all that you have to another device.')
          : t(
              'Only this browser knows you, and it may clear its data. A backup keeps all that you have safe.',
            )}{' '}
        {parent
          ? rich('Your prizes go to {name}.', { name: <PlayerName address={parent} /> })
          : t('Connect a wallet to keep it all there, and to enter paid contests.')}
      </p>
      <BackupButton guest={guest} />
      <ConnectButton look="secondary" />
    </Card>
  );
}

/** For a guest on this device who is somebody else. */
export function OtherGuestCard({ guest }: { guest: Address }): ReactNode {
  const blokaz = useBlokaz();
  const { kind } = useSession().player!;
  const parent = useRead(['parent', guest], (chain) => getParent(chain, guest));
  if (!blokaz.server) return null;
  // These two always connect their own wallet.
  const canPlay = kind !== 'farcaster' && kind !== 'minipay';
  const canKeep = kind !== 'guest' && parent.data === null;
  if (!canPlay && !canKeep) return null;

  function playAsGuest(): void {
    changeGuests((all) =>
      all.toSorted((a, b) => Number(a.address === guest) - Number(b.address === guest)),
    );
    if (kind !== 'guest') void disconnect(blokaz);
  }
  return (
    <Card title={t('Another guest on this device')}>
      <PlayerName address={guest} />
      {canKeep && (
        <Button onClick={() => leftGuest.setState(guest, true)}>{t('This guest is me')}</Button>
      )}
      {canPlay && <Button onClick={playAsGuest}>{t('Play as this guest')}</Button>}
    </Card>
  );
}
