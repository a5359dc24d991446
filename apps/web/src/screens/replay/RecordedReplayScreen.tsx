import { playReplay, ReplayError, verifyReplay, type Replay } from '@blokaz/engine';
import { askServer, canPlayTurn, getGame, getReplay, type Blokaz } from '@blokaz/sdk';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useStore } from 'zustand';
import { Loaded } from '../../network/Loaded.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { usePlayer } from '../../player/player.ts';
import { isPushed } from '../../network/push.ts';
import { parseId, useRead } from '../../network/useRead.ts';
import { formatNumber } from '@blokaz/look';
import { Page } from '../../ui/Page.tsx';
import { Note } from '../../ui/states.tsx';
import { NoReplay } from './FromLink.tsx';
import { Viewer } from './Viewer.tsx';

const LIVE_POLL_MS = 1500;

type Checked = NonNullable<Awaited<ReturnType<typeof getReplay>>> & {
  isLive: boolean;
  fault?: string;
};

/** The moves come from the index if it has them all, since a node may have dropped their logs. The score is always the chain's. */
async function findReplay(blokaz: Blokaz, gameId: bigint): ReturnType<typeof getReplay> {
  if (!blokaz.server) return getReplay(blokaz, gameId);
  const [game, replay] = await Promise.all([
    getGame(blokaz, gameId),
    askServer<{ replay: Replay | null }>(blokaz, `games/${gameId}`).then(
      (found) => found.replay,
      () => null,
    ),
  ]);
  const isWhole =
    game && replay?.moves.length === game.moveCount && verifyReplay(replay).score === game.score;
  return isWhole ? { game, replay } : getReplay(blokaz, gameId);
}

/** Fetches a game and plays it through again here, so that neither the RPC nor the server need be trusted with the score. */
async function fetchChecked(blokaz: Blokaz, gameId: bigint | undefined): Promise<Checked | null> {
  if (gameId === undefined) return null;
  const [found, isLive] = await Promise.all([
    findReplay(blokaz, gameId),
    canPlayTurn(blokaz, gameId),
  ]);
  if (!found) return null;
  const record = { ...found, isLive };
  try {
    const { score } = playReplay(record.replay);
    if (score === record.game.score) return record;
    return {
      ...record,
      fault: `Its moves score ${formatNumber(score)}, but its record says ${formatNumber(record.game.score)}.`,
    };
  } catch (error) {
    if (error instanceof ReplayError) return { ...record, fault: error.message };
    throw error;
  }
}

export function RecordedReplayScreen(): ReactNode {
  const gameId = parseId(useParams().id);
  const isTold = useStore(isPushed);
  const query = useRead(['replay', gameId], (blokaz) => fetchChecked(blokaz, gameId), {
    isLive: isTold,
    watch: [`game:${gameId}`],
    refetchInterval: ({ state }) => !isTold && Boolean(state.data?.isLive) && LIVE_POLL_MS,
    progressOf: (found) => found?.game.moveCount ?? -1,
  });
  const player = usePlayer();
  const record = query.data;
  if (record === undefined) {
    return (
      <Page title="Replay" back="/leaderboard">
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  }
  if (record === null) return <NoReplay>No game has been recorded under this number.</NoReplay>;
  if (record.fault) return <NoReplay>{record.fault}</NoReplay>;

  const { game, replay } = record;
  const note = (
    <>
      <p className="flex flex-wrap items-center justify-between gap-x-3 text-sm">
        <PlayerName address={game.player} />
        {game.status !== 'rejected' && (
          <span className="flex items-center gap-1 text-green-300">
            <BadgeCheck size={16} /> Checked: {formatNumber(game.score)}
          </span>
        )}
      </p>
      {game.status === 'rejected' && (
        <Note tone="warning">This score was struck from the leaderboard.</Note>
      )}
    </>
  );
  const back = game.tournamentId === 0n ? '/leaderboard' : `/t/${game.tournamentId}`;
  return (
    <Viewer
      key={gameId}
      replay={replay}
      gameId={gameId}
      note={note}
      back={back}
      isLive={record.isLive}
      isOwn={game.player === player}
    />
  );
}
