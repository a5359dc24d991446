// What the guardian can do to the leaderboard.
import { isServerGame } from '@blokaz/api';
import { getGame, getServerGame, isBanned, type Game } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useRead } from '../../../chain/reading/useRead.ts';
import { Note } from '../../../platform/ui/states.tsx';
import { RecordButton } from '../../classic/ranked/RecordButton.tsx';
import { useReason } from '../../moderation/useReason.tsx';
import { Power } from './Power.tsx';

export function Sanctions({ player, game }: { player: Address; game?: Game }): ReactNode {
  const { reason, field } = useReason();
  const banned = useRead(['banned', player], (blokaz) => isBanned(blokaz, player)).data;
  const gameId =
    game?.format === 'ranked' && game.status === 'submitted' && !isServerGame(game.id) && game.id;
  const ifGiven = (warning: string): string | undefined => (reason ? warning : undefined);
  return (
    <>
      {field}
      {game?.status === 'rejected' && <Note tone="good">This game is struck.</Note>}
      {gameId && (
        <Power
          name={`strike:${gameId}`}
          changes={[{ name: 'strikeEntry', gameId, reason }]}
          warning={ifGiven(`Game ${gameId} leaves the leaderboard for good.`)}
        >
          Strike the game
        </Power>
      )}
      {game?.status === 'submitted' && isServerGame(game.id) && (
        <RecordButton gameId={game.id} fees="own" />
      )}
      {banned ? (
        <Power
          name={`unban:${player}`}
          changes={[{ name: 'unbanPlayer', player }]}
          warning={`${player} can reach the leaderboard again.`}
        >
          Lift the ban
        </Power>
      ) : (
        <Power
          name={`ban:${player}`}
          changes={[{ name: 'banPlayer', player, reason }]}
          warning={ifGiven(
            `${player} leaves the leaderboard until the owner lifts the ban. They keep their money.`,
          )}
        >
          Ban the player
        </Power>
      )}
    </>
  );
}

export function GameSanctions({ id }: { id: bigint }): ReactNode {
  const game = useRead(['to strike', id], (blokaz): Promise<Game | null> =>
    (isServerGame(id) ? getServerGame : getGame)(blokaz, id),
  ).data;
  if (!game) return game === null && <Note tone="warning">There is no such game.</Note>;
  return <Sanctions player={game.player} game={game} />;
}

/** The contract knows nothing of a game that only the server has checked, so hiding one also does a strike's work. */
export const hideLabelOf = (id: bigint): string =>
  isServerGame(id) ? 'Take it off the board' : 'Hide its card';
