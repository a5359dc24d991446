import { canMintTrophy, mintTrophy, type Contest } from '@blokaz/sdk';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ActingAs } from '../../chain/names/ActingAs.tsx';
import { useRead } from '../../chain/reading/useRead.ts';
import { ActionButton } from '../../chain/sending/ActionButton.tsx';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { toast } from '../../platform/toasts.ts';
import { t } from '../../platform/words.ts';

function Mint({
  contest,
  winner,
  children,
}: {
  contest: Contest;
  winner?: Address;
  children: string;
}): ReactNode {
  return (
    <ActionButton
      name={`mint:${contest.kind}:${contest.id}`}
      icon={Trophy}
      action={async (blokaz, wallet, options) => {
        await mintTrophy(blokaz, wallet, { contest, winner, ...options });
        toast(t('The trophy is on your profile'));
      }}
    >
      {children}
    </ActionButton>
  );
}

/** Shows only to a person who has won this contest's trophy, with any of their accounts, and not minted it. */
export function MintButton({
  contest,
  children = t('Collect your trophy'),
}: {
  contest: Contest;
  children?: string;
}): ReactNode {
  const { all, linked } = useAccounts();
  const { data: winner } = useRead(
    ['can mint', contest, all],
    async (blokaz) => {
      const canMint = await Promise.all(
        all.map((player) => canMintTrophy(blokaz, { contest, player })),
      );
      return all.find((_, index) => canMint[index]) ?? null;
    },
    { isLive: true },
  );
  if (!winner) return null;
  // A wallet mints what its linked guests won, and so holds it.
  const isLinked = linked.includes(winner);
  return (
    <ActingAs account={isLinked ? all[0] : winner}>
      <Mint contest={contest} winner={isLinked ? winner : undefined}>
        {children}
      </Mint>
    </ActingAs>
  );
}
