import type { ReactNode } from 'react';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { t } from '../../../platform/words.ts';
import { submitGame } from './deliver.ts';
import type { RankedGame } from './savedGames.ts';

/** Has the contract check one of this device's games, with no help from the server's board. */
export function SubmitButton({ game }: { game: RankedGame }): ReactNode {
  const isLower = game.outcome === 'lower';
  return (
    <ActionButton
      name={`record:${game.id}`}
      look={isLower ? 'quiet' : undefined}
      action={(blokaz, wallet, options) => submitGame(blokaz, wallet, { ...options, game })}
    >
      {isLower ? t('Keep it anyway') : t('Submit score')}
    </ActionButton>
  );
}
