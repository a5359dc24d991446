import { RANKED_MOVE_LIMIT } from '@blokaz/engine';
import { getActiveGame } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { blokaz, DEPLOYMENT } from '../../network/network.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { usePlayer } from '../../player/player.ts';
import { useRead } from '../../network/useRead.ts';
import { GameScreen } from '../../game/GameScreen.tsx';
import { runSlot } from '../../runs/machine.ts';
import { plural } from '@blokaz/look';
import { Note } from '../../ui/states.tsx';
import { Undealt } from './Undealt.tsx';
import { useProvedMode } from './useProvedMode.tsx';

/** The limit is shown only once it is near enough to matter. */
const NEAR_LIMIT = 300;

const pitch = (
  <div>
    <h2 className="text-xl font-semibold">Play for the leaderboard</h2>
    <p className="text-sm text-muted">
      Celo checks every move, so every score is real. Starting and submitting each cost a small
      network fee.
    </p>
  </div>
);

function OpenElsewhere({ player }: { player: Address }): ReactNode {
  const { data: open } = useRead(['active game', player], () => getActiveGame(blokaz, player), {
    staleTime: Infinity,
  });
  return (
    Boolean(open) && (
      <Note tone="warning">
        You have a ranked game open, perhaps on another device. Starting here closes it.
      </Note>
    )
  );
}

function RankedGame({ player }: { player: Address }): ReactNode {
  const slot = runSlot(`${DEPLOYMENT}:${player}:ranked`);
  const mode = useProvedMode({
    slot,
    player,
    next: { moveLimit: RANKED_MOVE_LIMIT },
    startLabel: 'Start ranked game',
    results: { label: 'Leaderboard', href: '/leaderboard' },
    intro: (
      <>
        {pitch}
        {!slot.store.getState().value && <OpenElsewhere player={player} />}
      </>
    ),
  });
  const left = RANKED_MOVE_LIMIT - mode.game.moveCount;
  const status =
    left <= NEAR_LIMIT ? `${plural(left, 'move')} left` : <PlayerName address={player} />;
  return <GameScreen mode={{ ...mode, title: 'Ranked', status }} />;
}

export function RankedScreen(): ReactNode {
  const player = usePlayer();
  if (player) return <RankedGame key={player} player={player} />;
  return (
    <Undealt title="Ranked">
      {pitch}
      <ConnectButton />
    </Undealt>
  );
}
