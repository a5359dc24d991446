import { WEEK_SECONDS } from '@blokaz/sdk';
import { BadgeCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { useStore } from 'zustand';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { isPushed } from '../../chain/reading/push.ts';
import { parseId, useChainNow, useRead } from '../../chain/reading/useRead.ts';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { NoReplay } from '../../game/replays/FromLink.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t, tIn } from '../../platform/words.ts';
import { RecordButton } from '../classic/ranked/RecordButton.tsx';
import { About } from '../coach/About.tsx';
import { Accuracy, hasFigure } from '../coach/Accuracy.tsx';
import { ReportButton } from '../moderation/ReportButton.tsx';
import { fetchChecked } from './fetchChecked.ts';
import { Viewer } from './Viewer.tsx';

const LIVE_POLL_MS = 1500;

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
  const { all: accounts } = useAccounts();
  const thisWeek = Math.floor(useChainNow(60) / WEEK_SECONDS);
  const [isAboutOpen, setAboutOpen] = useState(false);
  const record = query.data;
  if (record === undefined) {
    return (
      <Page title={tIn('a recording of a game', 'Replay')} back="/leaderboard">
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  }
  if (record === null)
    return <NoReplay>{t('No game has been recorded under this number.')}</NoReplay>;
  if (record.fault) return <NoReplay>{record.fault}</NoReplay>;

  const { game, replay, review, week } = record;
  if (game.id !== gameId) return <Redirect replace to={`/g/${game.id}`} />;
  if (game.format === 'arena')
    return <Redirect replace to={`/t/${game.tournamentId}/compare?a=${game.player}`} />;
  const canRecord =
    week === thisWeek && game.status === 'submitted' && accounts.includes(game.player);
  const note = (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-3 text-sm">
        <span className="flex min-w-0 items-center">
          <PlayerName address={game.player} />
          {game.player !== player && (
            <span className="-my-2">
              <ReportButton about="game" target={game.id} />
            </span>
          )}
        </span>
        {game.status !== 'rejected' && (
          <span className="flex items-center gap-1 text-green-300">
            <BadgeCheck size={16} />{' '}
            {week
              ? t('Checked by the server: {score, number}', { score: game.score })
              : t('Checked: {score, number}', { score: game.score })}
          </span>
        )}
      </div>
      {hasFigure(review) && (
        <div className="-mt-1.5 flex flex-wrap items-center justify-between gap-x-3">
          <Accuracy review={review} />
          <button type="button" className="link min-h-6 text-xs" onClick={() => setAboutOpen(true)}>
            {t('What accuracy shows')}
          </button>
          {isAboutOpen && <About onClose={() => setAboutOpen(false)} />}
        </div>
      )}
      {canRecord && <RecordButton gameId={game.id} look="quiet" />}
      {game.status === 'rejected' && (
        <Note tone="warning">{t('This score was struck from the leaderboard.')}</Note>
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
