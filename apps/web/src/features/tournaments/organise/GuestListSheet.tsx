import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { askAs } from '../../../chain/server/session.ts';
import { useChange } from '../../../chain/server/useChange.tsx';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { readGuestList } from './guestList.ts';
import { GuestListField } from './GuestListField.tsx';

const MANNER = { mayPrompt: true, needsWallet: true };

/** A button that opens the guest list of the gate with this signer. */
export function EditGuestList({ signer }: { signer: Address }): ReactNode {
  const { run, isBusy, failure } = useChange();
  const [text, setText] = useState<string>();
  const path = `gates/${signer}/guests`;
  const open = (): Promise<boolean> =>
    run(async (blokaz, player) => {
      const { guests } = await askAs<{ guests: string[] }>(blokaz, player, path, {}, MANNER);
      // Marked, so that a guest called "player" is not taken for a heading.
      setText(
        guests.map((guest) => (/^0x[\da-f]{40}$/.test(guest) ? guest : `@${guest}`)).join('\n'),
      );
    });
  const list = readGuestList(text ?? '');
  async function save(): Promise<void> {
    const asking = {
      method: 'PUT' as const,
      body: { guests: list.guests.map((guest) => guest.text) },
    };
    if (!(await run((blokaz, player) => askAs(blokaz, player, path, asking, MANNER)))) return;
    toast('The guest list is saved');
    setText(undefined);
  }
  return (
    <>
      {text === undefined && failure}
      <Button busy={isBusy && text === undefined} onClick={() => void open()}>
        Change the guest list
      </Button>
      {text !== undefined && (
        <Sheet title="Guest list" onClose={() => setText(undefined)}>
          <GuestListField value={text} onChange={setText} />
          <p className="text-xs text-muted">
            Taking a guest off does not take back an invite that they have used or fetched.
          </p>
          {failure}
          <Button
            look="primary"
            busy={isBusy}
            disabled={Boolean(list.error)}
            onClick={() => void save()}
          >
            Save guest list
          </Button>
        </Sheet>
      )}
    </>
  );
}
