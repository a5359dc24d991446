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

function whyUnsure({ hash, error }: Errand): string {
  if (hash) return t('Your wallet says that it sent this, but the network has not shown it.');
  if (error && error.code !== 'rejected' && error.code !== 'wallet-busy')
    return t('Your wallet reported an error, and nothing has arrived so far.');
  return t('Still waiting for your wallet. If it shows this request, answer it there.');
}

/** Shows an errand's progress or failure. Success is left to the screen, which shows the chain's new state. */
export function ActionNote({ of: { errand, topic } }: { of: ErrandHandle }): ReactNode {
  const errands = useErrands();
  const [isWarning, setWarning] = useState(false);
  const ownFee = errand?.ownFee && (
    <>
      <ErrorText error={errand.ownFee} /> {t('So the fee is yours to pay.')}{' '}
    </>
  );
  const [part = 1, parts = 1] = errand?.part ?? [];
  const forget = (): void => errands.forget(topic);
  const stop = (words: ReactNode): ReactNode => (
    <button
      type="button"
      className="link"
      onClick={() => (errands.outbox.get(topic)?.canHappenTwice ? setWarning(true) : forget())}
    >
      {words}
    </button>
  );
  const waiting = (words: ReactNode): ReactNode => (
    <>
      <Note tone="warning">{words}</Note>
      {isWarning && (
        <ConfirmSheet
          title={t('Stop waiting?')}
          action={t('Stop waiting')}
          onConfirm={forget}
          onClose={() => setWarning(false)}
        >
          {t(
            'Cancel the request in your wallet first. Otherwise it may still go through, and if you ask again, this happens twice.',
          )}
        </ConfirmSheet>
      )}
    </>
  );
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
        waiting(
          rich(
            'The network has not taken this yet. Speed it up or cancel it in your wallet, or <stop>stop waiting</stop>, which cancels nothing.',
            { stop },
          ),
        )
      ) : (
        <Note>
          {parts > 1
            ? t('Sent (step {part} of {parts}). Waiting for the network…', { part, parts })
            : t('Sent. Waiting for the network…')}{' '}
          <Receipt hash={errand.hash} />
        </Note>
      );
    case 'unsure':
      return waiting(
        <>
          {whyUnsure(errand)}{' '}
          {rich('You can also try again, or <stop>stop waiting</stop>, which cancels nothing.', {
            stop,
          })}
        </>,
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
