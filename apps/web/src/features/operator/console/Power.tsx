import { administer, encodeChange, scheduleProposal, type Change } from '@blokaz/sdk';
import { FileDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import type { Act } from '../../../chain/sending/useErrand.ts';
import { formatDuration } from '../../../platform/format.ts';
import { randomHex32 } from '../../../platform/storage/hex.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { canMakeAtOnce, isGuardians, useAuthority } from './authority.ts';
import { downloadForSafe, scheduling } from './safe.ts';

interface PowerProps {
  /** The name of the errand. */
  name: string;
  /** One transaction each. Their fields may be incomplete while `warning` is undefined. */
  changes: Change[];
  /** The confirmation's text, which says what will happen. Undefined while the form is incomplete. */
  warning: string | undefined;
  onDone?(): void;
  children: string;
}

/**
 * A button that makes changes at once if the wallet's role allows, or else queues them in the timelock. The calls can
 * also be exported for a Safe multisig.
 */
export function Power({ name, changes, warning, onDone, children: label }: PowerProps): ReactNode {
  const blokaz = useBlokaz();
  const authority = useAuthority();
  // The salt changes only after a success, so that a retry cannot queue the same change twice.
  const [salt, setSalt] = useState(randomHex32);
  if (!authority) return null;
  const { timelock, isProposer } = authority;
  const isAtOnce = changes.every((change) => canMakeAtOnce(authority, change));
  const wait = timelock && formatDuration(timelock.delay);

  const act: Act = async (chain, wallet, options) => {
    if (isAtOnce) await administer(chain, wallet, { change: changes, ...options });
    else await scheduleProposal(chain, wallet, { change: changes, salt, ...options });
    // Toast here and not in `finish`: a pause or ban button has unmounted by then, until the change is undone.
    toast(isAtOnce ? `${label}: done` : 'It is queued in the timelock');
  };
  function finish(): void {
    setSalt(randomHex32());
    onDone?.();
  }
  function exportCalls(): void {
    const calls = changes.map((change) => {
      const call = encodeChange(blokaz, change);
      return timelock && !isGuardians(change) ? scheduling(timelock, call, randomHex32()) : call;
    });
    downloadForSafe(blokaz, label, calls);
  }

  return (
    <>
      {isAtOnce || isProposer ? (
        <ActionButton
          name={`operator:${name}`}
          fees="own"
          look={changes.some(isGuardians) ? 'danger' : 'secondary'}
          disabled={!warning}
          confirm={{
            title: `${label}?`,
            warning: isAtOnce ? warning! : `${warning} It first waits ${wait} in the timelock.`,
          }}
          action={act}
          onDone={finish}
        >
          {isAtOnce ? label : `Queue: ${label.toLowerCase()}`}
        </ActionButton>
      ) : (
        <p className="text-xs text-muted">
          {`“${label}” is for the ${changes.some(isGuardians) ? 'guardian' : 'owner'}, which your wallet is not.`}
        </p>
      )}
      {!isAtOnce && (
        <Button look="quiet" icon={FileDown} disabled={!warning} onClick={exportCalls}>
          Export for a Safe
        </Button>
      )}
    </>
  );
}
