import { Copy, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { markGuest, type Guest } from '../../../chain/wallets/guests.ts';
import { useGuest } from '../../../chain/wallets/useGuest.ts';
import { copyText } from '../../../platform/sharing/share.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { writeGuestCode } from './guestCode.ts';

function CodeSheet({ guest, onClose }: { guest: Guest; onClose(): void }): ReactNode {
  const code = writeGuestCode(guest);
  function confirm(): void {
    onClose();
    markGuest(guest.address, { isSaved: true });
    // Ask for persistent storage, so that the browser does not clear this site's data by itself.
    void navigator.storage?.persist?.().catch(() => undefined);
  }
  return (
    <Sheet title="Your recovery code" onClose={onClose}>
      <p className="text-sm text-muted">
        It brings your scores and prizes to another device, or back to this one. Keep it to
        yourself: whoever has it can play as you and take your prizes. Nobody can make you another.
      </p>
      <code translate="no" className="rounded-xl bg-well p-3 text-sm wrap-anywhere">
        {code}
      </code>
      <Button icon={Copy} onClick={() => void copyText(code, 'Code copied')}>
        Copy the code
      </Button>
      <Button look="primary" onClick={confirm}>
        I have saved it
      </Button>
    </Sheet>
  );
}

export function GuestCodeButton({ guest }: { guest: Guest }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const look = guest.isSaved ? 'secondary' : 'primary';
  return (
    <>
      <Button look={look} icon={ShieldCheck} onClick={() => setOpen(true)}>
        {guest.isSaved ? 'Show recovery code' : 'Save recovery code'}
      </Button>
      {isOpen && <CodeSheet guest={guest} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Warns a guest to save their recovery code, until they have. Show it wherever a guest could win a prize. */
export function SaveGuestFirst(): ReactNode {
  const guest = useGuest();
  return (
    guest?.isSaved === false && (
      <>
        <Note tone="warning">
          You are playing as a guest. Save your recovery code, or a prize is lost if this browser
          clears its data.
        </Note>
        <GuestCodeButton guest={guest} />
      </>
    )
  );
}
