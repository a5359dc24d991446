import { authorizePlayKey } from '@blokaz/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../sending/ActionButton.tsx';
import { fundingErrand, grantPlayKey, type KeyPurpose } from './playKeys.ts';
import { usePlayKeyCost } from './usePlayKey.ts';

interface PlayKeyOfferProps {
  purpose: KeyPurpose;
  /** The key is authorised already, and has run low. */
  isTopUp?: boolean;
  onDone?(): void;
}

/** Shows what a play key costs, and authorises and funds it in one transaction. */
export function PlayKeyOffer({ purpose, isTopUp = false, onDone }: PlayKeyOfferProps): ReactNode {
  const cost = usePlayKeyCost(purpose.gas);
  return (
    <>
      <p className="text-sm text-muted">
        {isTopUp
          ? 'Your play key has run low on fees.'
          : 'A play key lets this device send your moves with no wallet prompts.'}{' '}
        {cost && `It needs about ${cost}, and what it does not use comes back.`}
      </p>
      <ActionButton
        name={fundingErrand(purpose)}
        look="primary"
        icon={KeyRound}
        disabled={!cost}
        action={async (blokaz, wallet, options) =>
          authorizePlayKey(blokaz, wallet, { ...(await grantPlayKey(blokaz, purpose)), ...options })
        }
        onDone={onDone}
      >
        {isTopUp ? 'Top up play key' : 'Authorise this device'}
      </ActionButton>
    </>
  );
}
