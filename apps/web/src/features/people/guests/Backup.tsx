import { useMutation } from '@tanstack/react-query';
import { Copy, KeyRound, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePerson } from '../../../chain/names/names.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { writeGuestCode } from '../../../chain/wallets/guestCode.ts';
import { markGuest, type Guest } from '../../../chain/wallets/guests.ts';
import { useGuest } from '../../../chain/wallets/useGuest.ts';
import { wordError } from '../../../chain/wordError.ts';
import { copyText } from '../../../platform/sharing/share.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { canUsePasskey, saveToPasskey } from './passkey.ts';

function noteSaved({ address }: Guest): void {
  markGuest(address, { isSaved: true, isUsed: true });
  // Where this is granted, the browser no longer clears this site's storage by itself.
  void navigator.storage?.persist?.().catch(() => undefined);
}

function Code({ guest, onClose }: { guest: Guest; onClose(): void }): ReactNode {
  const code = writeGuestCode(guest);
  return (
    <>
      <p className="text-sm text-muted">
        {t(
          'Keep this code to yourself: whoever has it can play as you and take your prizes. Nobody can make you another.',
        )}
      </p>
      <code
        dir="ltr"
        translate="no"
        className="rounded-xl bg-well p-3 text-sm wrap-anywhere"
        onCopy={() => noteSaved(guest)}
      >
        {code}
      </code>
      <Button
        icon={Copy}
        onClick={() => void copyText(code, t('Code copied')).then(() => noteSaved(guest))}
      >
        {t('Copy the code')}
      </Button>
      <Button look="primary" onClick={() => (onClose(), noteSaved(guest))}>
        {t('I have saved it')}
      </Button>
    </>
  );
}

function BackupSheet({ guest, onClose }: { guest: Guest; onClose(): void }): ReactNode {
  const blokaz = useBlokaz();
  const { name } = usePerson(guest.address);
  const passkeys = useRead(['passkeys'], canUsePasskey, { staleTime: 'static' });
  const [wantsCode, setWantsCode] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => saveToPasskey(blokaz, writeGuestCode(guest), name),
    onSuccess() {
      onClose();
      noteSaved(guest);
      toast(t('Your guest is saved with a passkey'));
    },
  });
  return (
    <Sheet title={t('Back up your guest')} onClose={onClose}>
      <p className="text-sm text-muted">
        {t(
          'One backup brings your name, progress, seats, duels and prizes to another device, or back to this one.',
        )}
      </p>
      {passkeys.data && !wantsCode && (
        <>
          <Button look="primary" icon={KeyRound} busy={isPending} onClick={() => mutate()}>
            {t('Save with a passkey')}
          </Button>
          <p className="text-xs text-muted">
            {t('A passkey needs Blokaz’s server. A recovery code works without it.')}
          </p>
          {error && <Note tone="error">{wordError(error)}</Note>}
          <Button look="quiet" onClick={() => setWantsCode(true)}>
            {t('Use a recovery code instead')}
          </Button>
        </>
      )}
      {!passkeys.isLoading && (!passkeys.data || wantsCode) && (
        <Code guest={guest} onClose={onClose} />
      )}
    </Sheet>
  );
}

export function BackupButton({ guest }: { guest: Guest }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        look={guest.isSaved ? 'secondary' : 'primary'}
        icon={ShieldCheck}
        onClick={() => setOpen(true)}
      >
        {guest.isSaved ? t('Back up again') : t('Back up your guest')}
      </Button>
      {isOpen && <BackupSheet guest={guest} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For where a guest could win a prize. It asks for a backup until there is one, or a linked wallet. */
export function AskForBackup(): ReactNode {
  const guest = useGuest();
  const { all, unlinked } = useAccounts();
  const [wasUnsaved] = useState(guest?.isSaved === false);
  const isLinked = all.length > 1 && !unlinked.includes(guest?.address ?? '0x');
  if (!guest || !wasUnsaved || isLinked) return null;
  return (
    <>
      {!guest.isSaved && (
        <Note tone="warning">
          {t(
            'You are playing as a guest. Without a backup, a prize is lost if this browser clears its data.',
          )}
        </Note>
      )}
      <BackupButton guest={guest} />
    </>
  );
}
