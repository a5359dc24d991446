import { getCredit } from '@blokaz/sdk';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { useRead } from '../reading/useRead.ts';
import { ClaimButton, type ClaimProps } from './ClaimButton.tsx';
import { formatAmount } from './tokens.tsx';

type Winning = 'prize' | 'refund' | 'pot' | 'stake';

const describe = (amount: string): Record<Winning, Record<'paid' | 'was' | 'is', string>> => ({
  prize: {
    paid: t('Your prize of {amount} has been paid out.', { amount }),
    was: t('Your prize here was {amount}.', { amount }),
    is: t('Your prize here is {amount}.', { amount }),
  },
  refund: {
    paid: t('Your refund of {amount} has been paid out.', { amount }),
    was: t('Your refund here was {amount}.', { amount }),
    is: t('Your refund here is {amount}.', { amount }),
  },
  pot: {
    paid: t('Your pot of {amount} has been paid out.', { amount }),
    was: t('Your pot here was {amount}.', { amount }),
    is: t('Your pot here is {amount}.', { amount }),
  },
  stake: {
    paid: t('Your stake of {amount} has been paid out.', { amount }),
    was: t('Your stake here was {amount}.', { amount }),
    is: t('Your stake here is {amount}.', { amount }),
  },
});

const describeCredit = (ledger: ClaimProps['ledger'], amount: string): string =>
  ledger === 'BlokzDuel'
    ? t('From all your duels, you have {amount} left to claim.', { amount })
    : t('From all your tournaments, you have {amount} left to claim.', { amount });

/**
 * Shows what one contest owes the player, or has paid. A claim withdraws the player's whole balance, and a balance does
 * not say where it came from. So the claim button stands alone only if this contest has yet to credit it.
 */
export function Winnings({
  player,
  what,
  ...claim
}: ClaimProps & { player: Address; what: Winning }): ReactNode {
  const { ledger, token, amount, settle } = claim;
  const isCredited = settle === undefined;
  const { data: credit } = useRead(
    ['credit', ledger, token.address, player, isCredited, amount],
    (blokaz) => getCredit(blokaz, { ledger, token: token.address, player }),
    { isLive: true, watch: [`player:${player}`], gcTime: 0, enabled: amount > 0n },
  );
  if (credit === undefined) return null;
  const words = describe(formatAmount(amount, token))[what];
  if (!isCredited && credit === 0n) return <ClaimButton {...claim} />;
  if (isCredited && credit < amount) return <Note tone="good">{words.paid}</Note>;
  if (isCredited)
    return (
      <>
        <Note>{`${words.was} ${describeCredit(ledger, formatAmount(credit, token))}`}</Note>
        <ClaimButton {...claim} amount={credit} />
      </>
    );
  return (
    <>
      <Note tone="good">{`${words.is} ${t('Money from other contests is waiting too.')}`}</Note>
      <ButtonLink look="primary" icon={HandCoins} href="/claims">
        {t('See what you can claim')}
      </ButtonLink>
    </>
  );
}
