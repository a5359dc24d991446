import { claim, type Claim, type Token } from '@blokaz/sdk';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../stores/toasts.ts';
import { ActionButton } from '../sending/ActionButton.tsx';
import { blokaz } from '../network/network.ts';
import { formatAmount } from './tokens.tsx';
import { useClaims } from './useClaims.ts';
import { usePlayer } from '../player/player.ts';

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
