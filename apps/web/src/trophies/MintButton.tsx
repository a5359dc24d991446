import { canMintTrophy, mintTrophy, type Contest } from '@blokaz/sdk';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../network/useRead.ts';
import { usePlayer } from '../player/player.ts';
import { ActionButton } from '../sending/ActionButton.tsx';
import { toast } from '../stores/toasts.ts';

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
