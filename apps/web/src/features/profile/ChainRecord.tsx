import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { useFamily } from '../../chain/wallets/useFamily.ts';
import { useGuest } from '../../chain/wallets/useGuest.ts';
import { Empty } from '../../platform/ui/states.tsx';
import { OtherGuestCard, OwnGuestCard } from '../people/guests/GuestCards.tsx';
import { RestoreGuest } from '../people/guests/RestoreGuest.tsx';
import { PlayersRecord } from './Record.tsx';

function OwnRecord({ player }: { player: Address }): ReactNode {
  const guest = useGuest();
  const { linked = [], unlinked = [] } = useFamily(player).data ?? {};
  return (
    <>
      {guest && <OwnGuestCard guest={guest} />}
      {unlinked.map((address) => (
        <OtherGuestCard key={address} guest={address} />
      ))}
      <RestoreGuest />
      <PlayersRecord accounts={[player, ...linked]} isOwn />
    </>
  );
}

export function ChainRecord(): ReactNode {
  const player = usePlayer();
  return player ? (
    <OwnRecord player={player} />
  ) : (
    <Empty icon={UserRound} title="Trophies and recorded games" action={<ConnectButton />} />
  );
}
