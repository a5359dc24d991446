import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { ErrandButton } from '../../../chain/sending/ActionButton.tsx';
import { ActionNote } from '../../../chain/sending/ActionNote.tsx';
import { useErrand, useErrands } from '../../../chain/sending/useErrand.ts';
import { keepApart, personOf } from '../../../chain/wallets/people.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { t } from '../../../platform/words.ts';
import { settleProgress } from '../../rewards/credit.ts';
import { readProgressOf } from '../../rewards/savedProgress.ts';
import { linkGuest } from './linkGuest.ts';

/** Offers the connected wallet all that its player did as this guest. */
export function KeepGuest({ guest, onDone }: { guest: Address; onDone?(): void }): ReactNode {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const { address, wallet } = useSession().player!;
  const link = useErrand(`link:${guest}`, onDone);
  const label = t('Keep everything');

  function keep(): void {
    void errands.run(link.topic, label, async (_options, payer) => {
      // The device may have taken the guest for another person, with progress of their own.
      const person = personOf(guest);
      await linkGuest(blokaz, wallet, guest, payer);
      if (person !== undefined) settleProgress(readProgressOf(person));
      toast(t('Your guest’s name, games and seats are this wallet’s'));
    });
  }
  function leave(): void {
    onDone?.();
    keepApart(address, guest);
  }

  return (
    <>
      <PlayerName address={guest} />
      <p className="text-sm text-muted">
        {t(
          'This wallet can keep the name, scores, progress, seats and trophies that you have as a guest. The guest’s prizes then go to this wallet, and the guest cannot undo that.',
        )}
      </p>
      <ActionNote of={link} />
      <ErrandButton of={link} look="primary" icon={Link2} onPress={keep}>
        {label}
      </ErrandButton>
      <Button look="quiet" disabled={link.isUnderWay} onClick={leave}>
        {t('That guest is someone else')}
      </Button>
    </>
  );
}

/** Asks as soon as a guest connects a wallet. Profile goes on asking if this is closed. */
export function KeepGuestSheet({ guest, onClose }: { guest: Address; onClose(): void }): ReactNode {
  return (
    <Sheet title={t('Keep what you have as a guest?')} onClose={onClose}>
      <KeepGuest guest={guest} onDone={onClose} />
    </Sheet>
  );
}
