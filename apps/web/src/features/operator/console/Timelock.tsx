import { cancelProposal, executeProposal, getProposal } from '@blokaz/sdk';
import { FileDown, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { useBlokaz, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { formatDuration, formatMoment } from '../../../platform/format.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { Empty, Loading } from '../../../platform/ui/states.tsx';
import { isUpgrade, isWaiting, useProposals, type Queued } from '../useProposals.ts';
import { useAuthority, type Authority } from './authority.ts';
import { describeCall, toChange } from './calls.ts';
import { cancelling, downloadForSafe } from './safe.ts';

function Proposal({ queued, authority }: { queued: Queued; authority: Authority }): ReactNode {
  const blokaz = useBlokaz();
  const now = useChainNow();
  const { id, calls, salt, readyAt, stage } = queued;
  const decoded = calls.length === 1 ? toChange(blokaz, calls[0]!) : undefined;
  // The console can act only on a proposal whose id it can recompute. That excludes a batch, or one with a predecessor.
  const own = useRead(['proposal', id], (chain) => getProposal(chain, { change: decoded!, salt }), {
    enabled: decoded !== undefined && isWaiting(queued),
  });
  const change = own.data?.stage === 'none' ? undefined : decoded;
  const isReady = readyAt <= now;
  const waiting = isReady ? 'Ready' : `Queued until ${formatMoment(readyAt)}`;
  return (
    <Card title={isWaiting(queued) ? waiting : stage === 'done' ? 'Done' : 'Cancelled'}>
      {calls.map((call, index) => (
        <p key={index} translate="no" className="font-mono text-xs wrap-anywhere text-slate-200">
          {describeCall(blokaz, call)}
        </p>
      ))}
      {isWaiting(queued) && (
        <>
          {!change && (
            <p className="text-sm text-muted">
              {isUpgrade(queued)
                ? 'Players are told of this upgrade. Execute it with the command that records it.'
                : 'It was not queued here, so execute it from where it was.'}
            </p>
          )}
          {change && isReady && (
            <ActionButton
              name={`execute:${id}`}
              fees="own"
              look="primary"
              action={(chain, wallet, options) =>
                executeProposal(chain, wallet, { change, salt, ...options })
              }
            >
              Execute
            </ActionButton>
          )}
          {authority.isProposer ? (
            <ActionButton
              name={`cancel:${id}`}
              fees="own"
              look="quiet"
              confirm={{
                title: 'Cancel this change?',
                warning: 'If you queue it again, it waits the whole delay again.',
              }}
              action={(chain, wallet, options) => cancelProposal(chain, wallet, { id, ...options })}
            >
              Cancel it
            </ActionButton>
          ) : (
            <Button
              look="quiet"
              icon={FileDown}
              onClick={() =>
                downloadForSafe(blokaz, 'Cancel', [cancelling(authority.timelock!.address, queued)])
              }
            >
              Export its cancellation for a Safe
            </Button>
          )}
        </>
      )}
    </Card>
  );
}

export function Timelock(): ReactNode {
  const authority = useAuthority();
  const proposals = useProposals();
  if (!authority) return <Loading />;
  if (!authority.timelock)
    return (
      <Empty icon={Hourglass} title="There is no timelock">
        The owner’s changes take effect at once.
      </Empty>
    );
  return (
    <>
      <p className="text-sm text-muted">
        {`The owner’s changes wait ${formatDuration(authority.timelock.delay)} in public. Anyone can then execute them.`}
      </p>
      <Loaded query={proposals}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Hourglass} title="Nothing is queued" />
          ) : (
            all.map((queued) => <Proposal key={queued.id} queued={queued} authority={authority} />)
          )
        }
      </Loaded>
    </>
  );
}
