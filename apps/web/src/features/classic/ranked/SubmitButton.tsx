import type { ReactNode } from 'react';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { submitGame } from './deliver.ts';
import type { RankedGame } from './savedGames.ts';

/** Has the contract check one of this device's games, with no help from the server's board. */
export function SubmitButton({ game }: { game: RankedGame }): ReactNode {
  const isBest = game.outcome === undefined;
  return (
    <ActionButton
      name={`record:${game.id}`}
      look={isBest ? undefined : 'quiet'}
      action={(blokaz, wallet, options) => submitGame(blokaz, wallet, { ...options, game })}
    >
      {isBest ? 'Submit score' : 'Keep it anyway'}
    </ActionButton>
  );
}
