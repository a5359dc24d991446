import { authorizePlayKey } from '@blokaz/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { blokaz } from '../network/network.ts';
import { grantPlayKey, usePlayKeyCost, type KeyPurpose } from './playKeys.ts';
import { TransactionNote } from '../sending/ActionNote.tsx';
import { useTransaction } from '../sending/useAction.ts';

interface PlayKeyOfferProps {
  purpose: KeyPurpose;
  /** The key is authorised already, and has run low. */
  isTopUp?: boolean;
  onDone?(): void;
}

/** Shows what a play key costs, and authorises and funds it in one transaction. */
export function PlayKeyOffer({ purpose, isTopUp = false, onDone }: PlayKeyOfferProps): ReactNode {
  const cost = usePlayKeyCost(purpose.gas);
  const authorize = useTransaction(async (wallet, onSent) => {
    await authorizePlayKey(blokaz, wallet, { ...(await grantPlayKey(purpose)), onSent });
    onDone?.();
  });
  return (
    <>
      <p className="text-sm text-muted">
        {isTopUp
          ? 'Your play key has run low on fees.'
          : 'A play key lets this device send your moves with no wallet prompts.'}{' '}
        {cost && `It needs about ${cost}, and what it does not use comes back.`}
      </p>
      <TransactionNote of={authorize} />
      <Button
        look="primary"
        icon={KeyRound}
        busy={authorize.isBusy}
        disabled={!cost}
        onClick={() => authorize.send()}
      >
        {isTopUp ? 'Top up play key' : 'Authorise this device'}
      </Button>
    </>
  );
}
