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
 * Shows what one contest owes the player, or has paid. A claim withdraws the player's whole balance, so the claim
 * button appears here only if it would pay exactly this contest's amount.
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
  if (credit === (isCredited ? amount : 0n)) return <ClaimButton {...claim} />;
  if (isCredited && credit < amount)
    return <Note tone="good">{`Your ${what} of ${sum} has been paid to your wallet.`}</Note>;
  return (
    <>
      <Note tone="good">{`Your ${what} here is ${sum}. Money from other contests is waiting too.`}</Note>
      <ButtonLink look="primary" icon={HandCoins} href="/claims">
        See what you can claim
      </ButtonLink>
    </>
  );
}
