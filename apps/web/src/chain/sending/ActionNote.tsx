import { Shortfall } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import type { Hash } from 'viem';
import { OutsideLink } from '../../platform/farcaster/OutsideLink.tsx';
import { rich } from '../../platform/rich.tsx';
import { ConfirmSheet } from '../../platform/ui/Sheet.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { useBlokaz } from '../reading/useRead.ts';
import type { Errand } from './errands.ts';
import { ErrorText } from './ErrorText.tsx';
import { AddTokens, PayFee } from './remedies.tsx';
import { useErrands, type ErrandHandle } from './useErrand.ts';

/** A link to the transaction, on a network that has an explorer. */
export function Receipt({ hash }: { hash?: Hash }): ReactNode {
  const explorer = useBlokaz().client.chain?.blockExplorers?.default.url;
  return (
    hash &&
    explorer && <OutsideLink href={`${explorer}/tx/${hash}`}>{t('View receipt')}</OutsideLink>
  );
}

function whyUnsure({ hash, error, batchEnding }: Errand): string {
  if (hash || batchEnding === 'success')
    return t('Your wallet says that it sent this, but the network has not shown it.');
  if (batchEnding || (error && error.code !== 'rejected' && error.code !== 'wallet-busy'))
    return t('Your wallet reported an error, and nothing has arrived so far.');
  return t('Still waiting for your wallet. If it shows this request, answer it there.');
}

interface LongWaitProps {
  topic: string;
  /** Writes the warning. `stop` turns its words into the link that stops the waiting. */
  children(stop: (words: ReactNode) => ReactNode): ReactNode;
}

/** A warning that a request is taking long. Giving up on one that could happen twice asks first. */
function LongWait({ topic, children }: LongWaitProps): ReactNode {
  const errands = useErrands();
  const [isAsking, setAsking] = useState(false);
  const forget = (): void => errands.forget(topic);
  const press = (): void =>
    errands.outbox.get(topic)?.canHappenTwice ? setAsking(true) : forget();
  return (
    <>
      <Note tone="warning">
        {children((words) => (
          <button type="button" className="link" onClick={press}>
            {words}
          </button>
        ))}
      </Note>
      {isAsking && (
        <ConfirmSheet
          title={t('Stop waiting?')}
          action={t('Stop waiting')}
          onConfirm={forget}
          onClose={() => setAsking(false)}
        >
          {t(
            'Cancel the request in your wallet first. Otherwise it may still go through, and if you ask again, this happens twice.',
          )}
        </ConfirmSheet>
      )}
    </>
  );
}

/** Shows an errand's progress or failure. Success is left to the screen, which shows the chain's new state. */
export function ActionNote({ of: { errand, topic } }: { of: ErrandHandle }): ReactNode {
  const ownFee = errand?.ownFee && (
    <>
      <ErrorText error={errand.ownFee} /> {t('So the fee is yours to pay.')}{' '}
    </>
  );
  const [part = 1, parts = 1] = errand?.part ?? [];

  switch (errand?.stage) {
    case 'asking':
      return (
        <Note>
          {ownFee}
          {parts > 1
            ? t('Confirm in your wallet… (step {part} of {parts})', { part, parts })
            : t('Confirm in your wallet…')}
        </Note>
      );
    case 'refused':
      return (
        <>
          <Note tone="warning">
            <ErrorText error={errand.refusal!} />{' '}
            {t('This is saved, and we keep asking for a few minutes.')}
          </Note>
          <PayFee topic={topic} />
        </>
      );
    case 'sent':
      return errand.isSlow ? (
        <LongWait topic={topic}>
          {(stop) =>
            rich(
              'The network has not taken this yet. Speed it up or cancel it in your wallet, or <stop>stop waiting</stop>, which cancels nothing.',
              { stop },
            )
          }
        </LongWait>
      ) : (
        <Note>
          {parts > 1
            ? t('Sent (step {part} of {parts}). Waiting for the network…', { part, parts })
            : t('Sent. Waiting for the network…')}{' '}
          <Receipt hash={errand.hash} />
        </Note>
      );
    case 'unsure':
      return (
        <LongWait topic={topic}>
          {(stop) => (
            <>
              {whyUnsure(errand)}{' '}
              {rich(
                'You can also try again, or <stop>stop waiting</stop>, which cancels nothing.',
                {
                  stop,
                },
              )}
            </>
          )}
        </LongWait>
      );
    case 'failed':
      return (
        <Note tone="error">
          {errand.error!.code !== 'rejected' && ownFee}
          <ErrorText error={errand.error!} />{' '}
          {errand.error instanceof Shortfall && <AddTokens token={errand.error.token} />}
        </Note>
      );
    default:
      return null;
  }
}
