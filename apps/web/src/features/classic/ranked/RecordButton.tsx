import { getServerGame, recordGame } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';

/** Has the contract check a game that so far only the server has. */
export function RecordButton({ gameId, look }: { gameId: bigint; look?: 'quiet' }): ReactNode {
  return (
    <ActionButton
      name={`record:${gameId}`}
      look={look}
      action={async (blokaz, wallet, options) => {
        const game = (await getServerGame(blokaz, gameId))?.signed;
        if (game) await recordGame(blokaz, wallet, { ...options, game });
      }}
    >
      Put it on the chain
    </ActionButton>
  );
}
