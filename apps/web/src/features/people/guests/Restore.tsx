import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { readGuestCode } from '../../../chain/wallets/guestCode.ts';
import { wordError } from '../../../chain/wordError.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Field } from '../../../platform/ui/Field.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { squeezeCode } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';
import { canUsePasskey, readFromPasskey } from './passkey.ts';
import { restoreGuest } from './restoreGuest.ts';

function RestoreByPasskey({ onCode }: { onCode(code: string): void }): ReactNode {
  const blokaz = useBlokaz();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => readFromPasskey(blokaz),
    onSuccess: onCode,
  });
  if (!useRead(['passkeys'], canUsePasskey, { staleTime: 'static' }).data) return null;
  return (
    <>
      <Button icon={KeyRound} busy={isPending} onClick={() => mutate()}>
        {t('Use my passkey')}
      </Button>
      {error && <Note tone="error">{wordError(error)}</Note>}
    </>
  );
}

interface RestoreProps {
  hint: string;
  /** Takes a duel's code, if that is what was pasted. Gives what is wrong with it, or `null` if it is taken. */
  takeDuelCode(pasted: string): string | null;
}

/** Brings back a guest from its passkey, or whatever a pasted recovery code holds. */
export function Restore({ hint, takeDuelCode }: RestoreProps): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);

  async function takeGuestCode(pasted: string): Promise<string | null> {
    const { value, error: why } = await readGuestCode(pasted);
    if (!value) return why;
    restoreGuest(value);
    toast(t('Your guest is on this device'));
    return null;
  }
  async function change(pasted: string): Promise<void> {
    setText(pasted);
    const why = squeezeCode(pasted).includes('fleet1')
      ? takeDuelCode(pasted)
      : await takeGuestCode(pasted);
    setError(why);
    if (!why) setText('');
  }

  return (
    <>
      <RestoreByPasskey onCode={(code) => void takeGuestCode(code)} />
      <Field
        label={t('Recovery code')}
        dir="ltr"
        hint={hint}
        spellCheck={false}
        value={text}
        error={(text.trim() && error) || undefined}
        onChange={(pasted) => void change(pasted)}
      />
    </>
  );
}
