import type { Blokaz, NewKey, PlayKeyGrant, Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { Check } from '../../platform/ui/Field.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { grantPlayKey } from '../keys/playKeys.ts';
import type { SeatKeyPurpose } from '../keys/purposes.ts';
import { formatAmount } from '../money/tokens.tsx';
import { ErrorText } from '../sending/ErrorText.tsx';
import type { Fees } from '../sending/useErrand.ts';
import { useSponsor } from '../sending/useSponsor.ts';
import { useSession } from '../wallets/player.ts';
import { formatCelo, useFuelling } from './useFuelling.ts';

interface EntryKey {
  /** Says who pays the contest's network fees, and offers what choice there is. */
  terms: ReactNode;
  /** The total to pay in the contest's token: the entry fee or stake, plus any fuel. */
  total: bigint;
  /** A breakdown of `total`, to show under the button. */
  split: ReactNode;
  isReady: boolean;
  /** The key will pay its own fees. */
  isFuelled: boolean;
  /** The `fees` to pass to the entry's `ActionButton`. */
  fees: Fees;
  /** The play key to authorise along with the entry, if there is to be one. */
  grant(blokaz: Blokaz): Promise<NewKey | PlayKeyGrant | undefined>;
}

interface Wanted {
  purpose: SeatKeyPurpose;
  /** The entry fee or the stake. */
  price: bigint;
  token: Token;
  /** Whether a key that is made now would last long enough for this contest. */
  canLast?: boolean;
  /** Whether to offer to fund the key with the wallet's own CELO on entry. That suits contests with many moves. */
  takesOwn: boolean;
}

function OwnKey({
  value,
  ...check
}: {
  value: bigint;
  checked: boolean;
  onChange(isOn: boolean): void;
}): ReactNode {
  return (
    <Check {...check}>
      {t(
        'Play with no wallet prompts. This sets aside {amount} for network fees, and what is not used comes back.',
        { amount: formatCelo(value) },
      )}
    </Check>
  );
}

/** In a paid seat, the key gets its CELO either by buying fuel in the contest's token, or from the wallet. */
function usePaidSeat({ purpose, price, token, takesOwn }: Wanted, isOn: boolean): EntryKey {
  const fuelling = useFuelling(purpose.need, isOn);
  const { order, problem, own, isRelayed } = fuelling ?? {};
  const [choice, setChoice] = useState<boolean>();
  const usesOwn = own !== undefined && (!order || (choice ?? !isRelayed));
  const bought = usesOwn ? undefined : order;
  const [wantsKey, setWantsKey] = useState(true);
  const isFunded = usesOwn && takesOwn && wantsKey;

  return {
    total: price + (bought?.payment ?? 0n),
    isReady: usesOwn || bought !== undefined,
    isFuelled: !usesOwn || isFunded,
    fees: usesOwn ? 'own' : { repays: true },
    terms: (
      <>
        {own !== undefined && order && (
          <Check checked={usesOwn} onChange={setChoice}>
            {t('Pay the network fees with my own CELO')}
          </Check>
        )}
        {usesOwn && !order && <Note>{t('You pay the network fees with your own CELO.')}</Note>}
        {usesOwn && takesOwn && <OwnKey value={own} checked={wantsKey} onChange={setWantsKey} />}
        {!usesOwn && problem && (
          <Note tone="warning">
            <ErrorText error={problem} />
          </Note>
        )}
      </>
    ),
    split: bought && (
      <p className="text-sm">
        {t('{price} to play, and {fees} for network fees.', {
          price: formatAmount(price, token),
          fees: formatAmount(bought.payment, token),
        })}
      </p>
    ),
    async grant(blokaz) {
      if (usesOwn) return isFunded ? grantPlayKey(blokaz, purpose, own) : undefined;
      const { key, expiry } = await grantPlayKey(blokaz, purpose, bought);
      return { key, expiry, fuel: bought };
    },
  };
}

/** The sponsor pays for a free seat. It also pays for entering a paid contest that is too far off for a key to last. */
function useFreeSeat(wanted: Wanted, hasWallet: boolean, isOn: boolean): EntryKey {
  const { purpose, price, canLast = true, takesOwn } = wanted;
  const { entry } = purpose;
  const sponsor = useSponsor({ entry }, isOn);
  const offersOwn = isOn && hasWallet && !sponsor.isLoading && !sponsor.pays && canLast && takesOwn;
  const fuelling = useFuelling(purpose.need, offersOwn);
  const [wantsOwn, setWantsOwn] = useState(true);
  const own = wantsOwn ? fuelling?.own : undefined;
  const payer = sponsor.isPrepaid
    ? t('The organiser has prepaid the network fees of your moves.')
    : t('Blokaz pays the network fees of your moves while its daily budget lasts.');

  return {
    total: price,
    split: null,
    isFuelled: own !== undefined,
    fees: { entry },
    isReady: !sponsor.isLoading && (!offersOwn || fuelling !== undefined),
    terms: hasWallet && !sponsor.isLoading && (
      <>
        {price > 0n && (
          <Note>
            {t(
              'Playing also costs network fees, which you pay nearer the start. That takes Blokaz’s server, or a wallet that can pay for a transaction.',
            )}
          </Note>
        )}
        {sponsor.pays && price === 0n && (
          <p className="text-sm text-muted">
            {payer} {canLast && t('This device gets a play key, so moves need no prompts.')}
          </p>
        )}
        {sponsor.refusal && (
          <Note tone="warning">
            <ErrorText error={sponsor.refusal} /> {t('If you enter now, you pay your own.')}
          </Note>
        )}
        {fuelling?.own !== undefined && (
          <OwnKey value={fuelling.own} checked={wantsOwn} onChange={setWantsOwn} />
        )}
      </>
    ),
    async grant(blokaz) {
      if (own !== undefined) return grantPlayKey(blokaz, purpose, own);
      if (!hasWallet || !sponsor.pays || !canLast) return undefined;
      const { key, expiry } = await grantPlayKey(blokaz, purpose);
      return { key, expiry };
    },
  };
}

/** How a player who is about to enter a contest will send its moves, and pay for them. A guest needs no key. */
export function useEntryKey(wanted: Wanted): EntryKey {
  const { player } = useSession();
  const hasWallet = player !== undefined && player.kind !== 'guest';
  const isPaid = hasWallet && wanted.price > 0n && wanted.canLast !== false;
  const paid = usePaidSeat(wanted, isPaid);
  const free = useFreeSeat(wanted, hasWallet, !isPaid);
  return isPaid ? paid : free;
}
