import * as api from '@blokaz/api';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { callAs } from '../../../chain/server/session.ts';
import { useServerMutation } from '../../../chain/server/useServerMutation.tsx';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { t } from '../../../platform/words.ts';
import { readGuestList, type GuestSource } from './guestList.ts';
import { GuestListField } from './GuestListField.tsx';

/** A button that opens the guest list of the gate with this signer. */
export function EditGuestList({ signer }: { signer: Address }): ReactNode {
  const [source, setSource] = useState<GuestSource>();
  const opening = useServerMutation(
    (blokaz, player) => callAs(blokaz, player, api.getGuestList, { signer }, { mayPrompt: true }),
    ({ guests }) => setSource({ text: guests.join('\n'), names: 'blokaz' }),
  );

  const list = readGuestList(source ?? { text: '' });
  const guests = list.guests.map((invitee) => invitee.text);
  const saving = useServerMutation(
    (blokaz, player) =>
      callAs(blokaz, player, api.setGuestList, { signer, guests }, { mayPrompt: true }),
    () => {
      toast(t('The guest list is saved'));
      setSource(undefined);
    },
  );
  return (
    <>
      {opening.failure}
      <Button busy={opening.isPending} onClick={opening.run}>
        {t('Change the guest list')}
      </Button>
      {source && (
        <Sheet title={t('Guest list')} onClose={() => setSource(undefined)}>
          {' '}
          <GuestListField value={source} onChange={setSource} />
          <p className="text-xs text-muted">
            {t('Taking a guest off does not take back an invite that they have used or fetched.')}
          </p>
          {saving.failure}
          <Button
            look="primary"
            busy={saving.isPending}
            disabled={Boolean(list.error)}
            onClick={saving.run}
          >
            {t('Save guest list')}
          </Button>
        </Sheet>
      )}
    </>
  );
}
