import * as api from '@blokaz/api';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { callAs } from '../../../chain/server/session.ts';
import { useServerMutation } from '../../../chain/server/useServerMutation.tsx';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { readGuestList } from './guestList.ts';
import { GuestListField } from './GuestListField.tsx';

/** A name gets an @, so that one such as "player" is not taken for a heading when the list is read again. */
const toLine = (entry: string): string => (/^0x[\da-f]{40}$/.test(entry) ? entry : `@${entry}`);

/** A button that opens the guest list of the gate with this signer. */
export function EditGuestList({ signer }: { signer: Address }): ReactNode {
  const [text, setText] = useState<string>();
  const opening = useServerMutation(
    (blokaz, player) => callAs(blokaz, player, api.getGuestList, { signer }, { mayPrompt: true }),
    ({ guests }) => setText(guests.map(toLine).join('\n')),
  );

  const list = readGuestList(text ?? '');
  const guests = list.guests.map((invitee) => invitee.text);
  const saving = useServerMutation(
    (blokaz, player) =>
      callAs(blokaz, player, api.setGuestList, { signer, guests }, { mayPrompt: true }),
    () => {
      toast('The guest list is saved');
      setText(undefined);
    },
  );
  return (
    <>
      {opening.failure}
      <Button busy={opening.isPending} onClick={opening.run}>
        Change the guest list
      </Button>
      {text !== undefined && (
        <Sheet title="Guest list" onClose={() => setText(undefined)}>
          <GuestListField value={text} onChange={setText} />
          <p className="text-xs text-muted">
            Taking a guest off does not take back an invite that they have used or fetched.
          </p>
          {saving.failure}
          <Button
            look="primary"
            busy={saving.isPending}
            disabled={Boolean(list.error)}
            onClick={saving.run}
          >
            Save guest list
          </Button>
        </Sheet>
      )}
    </>
  );
}
