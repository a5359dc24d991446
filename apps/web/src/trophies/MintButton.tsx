import { canMintTrophy, mintTrophy, type Contest } from '@blokaz/sdk';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../stores/toasts.ts';
import { ActionButton } from '../sending/ActionButton.tsx';
import { blokaz } from '../network/network.ts';
import { usePlayer } from '../player/player.ts';
import { useRead } from '../network/useRead.ts';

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
    () => canMintTrophy(blokaz, { contest, player: player! }),
    { enabled: player !== undefined },
  );
  return (
    canMint && (
      <ActionButton
        icon={Trophy}
        action={async (wallet, onSent) => {
          await mintTrophy(blokaz, wallet, { contest, onSent });
          toast('The trophy is on your profile');
        }}
      >
        {children}
      </ActionButton>
    )
  );
}
