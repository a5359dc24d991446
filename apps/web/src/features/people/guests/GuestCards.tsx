import { getParent } from '@blokaz/sdk';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { ErrandButton } from '../../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../../chain/sending/ActionNote.tsx';
import { useErrand, useErrands } from '../../../chain/sending/useErrand.ts';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { changeGuests, type Guest } from '../../../chain/wallets/guests.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { disconnect } from '../../../chain/wallets/wallets.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { GuestCodeButton } from './GuestCode.tsx';
import { linkGuest } from './linkGuest.ts';

/** For the guest who is playing. */
export function OwnGuestCard({ guest }: { guest: Guest }): ReactNode {
  const { data: parent } = useRead(['parent', guest.address], (blokaz) =>
    getParent(blokaz, guest.address),
  );
  return (
    <Card title="You are playing as a guest">
      <p className="text-sm text-muted">
        {guest.isSaved
          ? 'Your recovery code brings your scores and prizes to another device.'
          : 'Only this browser knows you, and it may clear its data. A recovery code keeps your scores and prizes safe.'}{' '}
        {parent ? (
          <>
            Your prizes go to <PlayerName address={parent} />.
          </>
        ) : (
          'Connect a wallet to link them to it, and to enter paid contests.'
        )}
      </p>
      <GuestCodeButton guest={guest} />
      <ConnectButton look="secondary" />
    </Card>
  );
}

/** For a guest on this device who is not playing, and has no parent. */
export function OtherGuestCard({ guest }: { guest: Address }): ReactNode {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const { wallet, kind } = useSession().player!;
  const link = useErrand(`link:${guest}`);
  const label = 'Link to this wallet';
  const canSwitch = blokaz.server && kind !== 'farcaster' && kind !== 'minipay';

  function playAsGuest(): void {
    changeGuests((all) =>
      all.toSorted((a, b) => Number(a.address === guest) - Number(b.address === guest)),
    );
    if (kind !== 'guest') disconnect(blokaz);
  }
  function run(): void {
    void errands.run(link.topic, label, async (_options, payer) => {
      await linkGuest(blokaz, wallet, guest, payer);
      toast('Your guest’s games are on this profile');
    });
  }

  return (
    <Card title={kind === 'guest' ? 'Another guest on this device' : 'Your games as a guest'}>
      <PlayerName address={guest} />
      {kind !== 'guest' && (
        <>
          <p className="text-sm text-muted">
            Link this guest to see its games here. All its prizes then go to this wallet, and the
            guest cannot undo that.
          </p>
          <ActionNote of={link} />
          <ErrandButton of={link} look="primary" icon={Link2} onPress={run}>
            {label}
          </ErrandButton>
        </>
      )}
      {canSwitch && <Button onClick={playAsGuest}>Play as this guest</Button>}
    </Card>
  );
}
