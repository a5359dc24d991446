import { canMintTrophy, mintTrophy, type Contest } from '@blokaz/sdk';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../../chain/reading/useRead.ts';
import { ActionButton } from '../../chain/sending/ActionButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { toast } from '../../platform/toasts.ts';

/** Shows only to a player who has won this contest's trophy and not minted it. */
export function MintButton({
  contest,
  children = 'Mint your trophy',
}: {
  contest: Contest;
  children?: string;
}): ReactNode {
  const player = usePlayer();
  const { data: canMint } = useRead(
    ['can mint', contest, player],
    (blokaz) => canMintTrophy(blokaz, { contest, player: player! }),
    { enabled: player !== undefined, isLive: true },
  );
  return (
    canMint && (
      <ActionButton
        name={`mint:${contest.kind}:${contest.id}`}
        icon={Trophy}
        action={async (blokaz, wallet, options) => {
          await mintTrophy(blokaz, wallet, { contest, ...options });
          toast('The trophy is on your profile');
        }}
      >
        {children}
      </ActionButton>
    )
  );
}
