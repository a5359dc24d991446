import { claim, getClaims, type Claim, type Token } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { toast } from '../stores/toasts.ts';
import { ActionButton } from './ActionButton.tsx';
import { blokaz } from './network.ts';
import { formatAmount } from './tokens.tsx';
import { usePlayer } from './usePlayer.ts';
import { useRead } from './useRead.ts';

export function useClaims(
  player: Address | undefined,
  refetchInterval = 30_000,
): UseQueryResult<Claim[]> {
  return useRead(['claims', player], () => getClaims(blokaz, player!), {
    enabled: player !== undefined,
    refetchInterval,
  });
}

/** Finalizes what needs it, and pays all that a ledger owes the player in a token. It shows only if that is something. */
export function ClaimButton({
  ledger,
  token,
}: {
  ledger: Claim['ledger'];
  token: Token;
}): ReactNode {
  const owed = useClaims(usePlayer(), 5000).data?.find(
    (found) => found.ledger === ledger && found.token === token.address,
  );
  return (
    owed && (
      <ActionButton
        look="primary"
        icon={HandCoins}
        action={async (wallet, onSent) => {
          await claim(blokaz, wallet, { ledger, token: token.address, onSent });
          toast(`Your ${token.symbol} is in your wallet`);
        }}
      >
        {`Claim ${formatAmount(owed.amount, token)}`}
      </ActionButton>
    )
  );
}
