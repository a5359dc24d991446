import { useState, type ReactNode } from 'react';
import { changeGuests } from '../../../chain/wallets/guests.ts';
import { changeSettings } from '../../../platform/storage/settings.ts';
import { toast } from '../../../platform/toasts.ts';
import { Field } from '../../../platform/ui/Field.tsx';
import { Fold } from '../../../platform/ui/Page.tsx';
import { readGuestCode } from './guestCode.ts';

/** Restores a guest from its recovery code. The guests that are already on this device are kept. */
export function RestoreGuest(): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  async function change(pasted: string): Promise<void> {
    setText(pasted);
    const { value, error: why } = await readGuestCode(pasted);
    setError(why);
    if (!value) return;
    setText('');
    changeGuests((all) => [
      ...all.filter(({ address }) => address !== value.address),
      { ...value, isUsed: true, isSaved: true },
    ]);
    changeSettings({ hasWallet: true });
    toast('Your guest is on this device');
  }

  return (
    <Fold title="Have a guest’s recovery code?">
      <Field
        label="Recovery code"
        hint="Paste the code that you saved. Nothing on this device is lost."
        spellCheck={false}
        value={text}
        error={text.trim() ? error : undefined}
        onChange={(pasted) => void change(pasted)}
      />
    </Fold>
  );
}
