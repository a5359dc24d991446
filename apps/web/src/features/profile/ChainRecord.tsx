import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { guests } from '../../chain/wallets/guests.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { useGuest } from '../../chain/wallets/useGuest.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Card, Fold } from '../../platform/ui/Page.tsx';
import { Empty } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { RecoveryField } from '../duels/Recovery.tsx';
import { OtherGuestCard, OwnGuestCard } from '../people/guests/GuestCards.tsx';
import { KeepGuest } from '../people/guests/KeepGuest.tsx';
import { PlayersRecord } from './Record.tsx';

function OwnRecord(): ReactNode {
  const guest = useGuest();
  const { all, unlinked, isRead } = useAccounts();
  const others = useSaved(guests).all.filter(
    ({ address, isUsed }) => isUsed && !all.includes(address),
  );
  return (
    <>
      {guest && <OwnGuestCard guest={guest} />}
      {unlinked.map((address) => (
        <Card key={address} title={t('Your games as a guest')}>
          <KeepGuest guest={address} />
        </Card>
      ))}
      {isRead && others.map(({ address }) => <OtherGuestCard key={address} guest={address} />)}
      <Fold title={t('Have a backup or a recovery code?')}>
        <RecoveryField
          hint={t('Paste a guest’s code or a duel’s. Nothing on this device is lost.')}
        />
      </Fold>
      <PlayersRecord accounts={all} isOwn />
    </>
  );
}

export function ChainRecord(): ReactNode {
  const player = usePlayer();
  return player ? (
    <OwnRecord />
  ) : (
    <Empty icon={UserRound} title={t('Trophies and recorded games')} action={<ConnectButton />} />
  );
}
