import type { Blokaz, Entry, PlayKeyGrant } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { useSession } from '../player/player.ts';
import { ErrorText } from '../sending/ErrorText.tsx';
import type { Business } from '../sending/payer.ts';
import { useSponsor, type Sponsorship } from '../sending/useSponsor.ts';
import { Check } from '../ui/Field.tsx';
import { Note } from '../ui/states.tsx';
import { grantPlayKey, type KeyPurpose } from './playKeys.ts';
import { usePlayKeyCost } from './usePlayKey.ts';

interface EntryKey {
  /** Says who pays the contest's network fees, and offers a funded key if the player does. */
  terms: ReactNode;
  isReady: boolean;
  /** For the entry's button. It holds the sponsor to what `terms` says. */
  fees: Business;
  /** The play key to authorise along with the entry, if there is to be one. */
  grant(blokaz: Blokaz): Promise<Pick<PlayKeyGrant, 'key' | 'expiry'> | undefined>;
}

interface Wanted {
  entry: Entry;
  purpose: KeyPurpose;
  /** A key made now would last long enough. */
  canLast?: boolean;
  /** There are enough moves to make it worth funding a key, if the sponsor does not pay. */
  isWorthFunding: boolean;
  /** What a stolen key could cost the player. */
  risk?: string;
}

function describe({ carries }: Sponsorship, isMiniPay: boolean): string {
  const what = isMiniPay ? 'the network fees of your moves' : 'your network fees';
  const own = isMiniPay ? 'you pay them yourself' : 'you need a little CELO to play on';
  return carries
    ? `Blokaz sets aside ${what} for the whole contest. If its server goes down, ${own}.`
    : `Blokaz pays ${what} while its daily budget lasts, but sets nothing aside. If that runs out, ${own}.`;
}

/** How a player who is about to enter a contest will send its moves. A guest needs no key. */
export function useEntryKey({
  entry,
  purpose,
  canLast = true,
  isWorthFunding,
  risk,
}: Wanted): EntryKey {
  const { player } = useSession();
  const sponsor = useSponsor(entry);
  const cost = usePlayKeyCost(purpose.gas);
  const [wantsFunded, setWantsFunded] = useState(true);
  const hasWallet = player !== undefined && player.kind !== 'guest';
  const isMiniPay = player?.kind === 'minipay';
  const offersFunded = hasWallet && !isMiniPay && !sponsor.pays && canLast && isWorthFunding;
  const isFunded = offersFunded && wantsFunded;

  return {
    fees: { entry, mayGoUnreserved: !hasWallet || !sponsor.carries },
    isReady: !sponsor.isLoading && (!isFunded || cost !== undefined),
    terms: hasWallet && !sponsor.isLoading && (
      <>
        {sponsor.pays && (
          <p className="text-sm text-muted">
            {describe(sponsor, isMiniPay)}{' '}
            {canLast && `This device gets a play key, so moves need no prompts. ${risk ?? ''}`}
          </p>
        )}
        {sponsor.refusal && (
          <Note tone="warning">
            <ErrorText error={sponsor.refusal} /> If you enter now, you pay your own.
          </Note>
        )}
        {offersFunded && (
          <Check checked={wantsFunded} onChange={setWantsFunded}>
            Play with no wallet prompts. This sets aside {cost ?? 'a little CELO'} for network fees,
            and what is not used comes back. {risk}
          </Check>
        )}
      </>
    ),
    async grant(blokaz) {
      if (isFunded) return grantPlayKey(blokaz, purpose);
      if (!hasWallet || !sponsor.pays || !canLast) return undefined;
      const { key, expiry } = await grantPlayKey(blokaz, { ...purpose, gas: 0n });
      return { key, expiry };
    },
  };
}
