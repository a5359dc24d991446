import { getCredit } from '@blokaz/sdk';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { useRead } from '../reading/useRead.ts';
import { ClaimButton, type ClaimProps } from './ClaimButton.tsx';
import { formatAmount } from './tokens.tsx';

/**
 * Shows what one contest owes the player, or has paid. A claim withdraws the player's whole balance, and a balance does
 * not say where it came from. So the claim button stands alone only if this contest has yet to credit it.
 */
export function Winnings({
  player,
  what,
  ...claim
}: ClaimProps & { player: Address; what: string }): ReactNode {
  const { ledger, token, amount, settle } = claim;
  const isCredited = settle === undefined;
  const { data: credit } = useRead(
    ['credit', ledger, token.address, player, isCredited, amount],
    (blokaz) => getCredit(blokaz, { ledger, token: token.address, player }),
    { isLive: true, watch: [`player:${player}`], gcTime: 0, enabled: amount > 0n },
  );
  if (credit === undefined) return null;
  const sum = formatAmount(amount, token);
  if (!isCredited && credit === 0n) return <ClaimButton {...claim} />;
  if (isCredited && credit < amount)
    return <Note tone="good">{`Your ${what} of ${sum} has been paid out.`}</Note>;
  if (isCredited)
    return (
      <>
        <Note>{`Your ${what} here was ${sum}. From all your ${ledger === 'BlokzDuel' ? 'duels' : 'tournaments'}, you have ${formatAmount(credit, token)} left to claim.`}</Note>
        <ClaimButton {...claim} amount={credit} />
      </>
    );
  return (
    <>
      <Note tone="good">{`Your ${what} here is ${sum}. Money from other contests is waiting too.`}</Note>
      <ButtonLink look="primary" icon={HandCoins} href="/claims">
        See what you can claim
      </ButtonLink>
    </>
  );
}
