import { authorizePlayKey } from '@blokaz/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../sending/ActionButton.tsx';
import { fundingErrand, grantPlayKey, type KeyPurpose } from './playKeys.ts';
import { usePlayKeyCost } from './usePlayKey.ts';

interface PlayKeyOfferProps {
  purpose: KeyPurpose;
  /** The key is authorised already, and has to pay fees that it has no CELO for. */
  isTopUp?: boolean;
  /** The sponsor pays for its moves, so a new key needs no CELO. */
  isSponsored: boolean;
  onDone?(): void;
}

/** Shows what a play key costs, if anything, and authorises and funds it with one prompt. */
export function PlayKeyOffer({
  purpose,
  isTopUp = false,
  isSponsored,
  onDone,
}: PlayKeyOfferProps): ReactNode {
  const isFunded = isTopUp || !isSponsored;
  const cost = usePlayKeyCost(purpose.gas);
  const gas = isFunded ? purpose.gas : 0n;
  return (
    <>
      <p className="text-sm text-muted">
        {isTopUp
          ? 'Your play key needs CELO to pay its own fees.'
          : 'A play key lets this device send your moves with no wallet prompts.'}{' '}
        {isFunded && cost && `It needs about ${cost}, and what it does not use comes back.`}
      </p>
      <ActionButton
        name={fundingErrand(purpose)}
        look="primary"
        icon={KeyRound}
        disabled={isFunded && !cost}
        fees={isFunded ? 'own' : undefined}
        action={async (blokaz, wallet, options) =>
          authorizePlayKey(blokaz, wallet, {
            ...(await grantPlayKey(blokaz, { ...purpose, gas })),
            ...options,
          })
        }
        onDone={onDone}
      >
        {isTopUp ? 'Top up play key' : 'Authorise this device'}
      </ActionButton>
    </>
  );
}
