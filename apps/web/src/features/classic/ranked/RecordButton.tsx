import { getServerGame, recordGame } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { t } from '../../../platform/words.ts';

interface RecordButtonProps {
  gameId: bigint;
  look?: 'quiet';
  /** The guardian records a game of last week with their own wallet. */
  fees?: 'own';
}

/** Has the contract check a game that so far only the server has. */
export function RecordButton({ gameId, ...rest }: RecordButtonProps): ReactNode {
  return (
    <ActionButton
      name={`record:${gameId}`}
      {...rest}
      action={async (blokaz, wallet, options) => {
        const game = (await getServerGame(blokaz, gameId))?.signed;
        if (game) await recordGame(blokaz, wallet, { ...options, game });
      }}
    >
      {t('Put it on the chain')}
    </ActionButton>
  );
}
