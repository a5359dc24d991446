import * as api from '@blokaz/api';
import { matchReplay } from '@blokaz/engine';
import { useQuery } from '@tanstack/react-query';
import { RotateCcw, Send, Share2, Zap } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { useStore } from 'zustand';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useAnswer } from '../../chain/server/useAnswer.ts';
import { useSession } from '../../chain/wallets/player.ts';
import { lazyScreen } from '../../chain/lazyScreen.tsx';
import { wordError } from '../../chain/wordError.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { Loading, Note } from '../../platform/ui/states.tsx';
import { t, tIn } from '../../platform/words.ts';
import { Others, shareMatch, Waiting } from './Challenge.tsx';
import { createMatchDriver } from './matchDriver.ts';
import { NoServer } from './NoServer.tsx';
import { OthersMatch } from './OthersMatch.tsx';
import { Race } from './Race.tsx';
import { Result } from './Result.tsx';
import { SeatButton } from './SeatButton.tsx';
import { serverDealer } from './serverDealer.ts';
import { SideName } from './SideName.tsx';
import { readHeld, useOwnRating, useSeating, type Held } from './useVersus.ts';

const WATCH_MS = 4000;

const GuardedReview = lazyScreen(
  async () => (await import('../coach/screens/ReviewScreen.tsx')).GuardedReview,
);

const nameOf = ({ opponent }: api.Match): ReactNode =>
  opponent ? (
    <SideName side={opponent} />
  ) : (
    <b className="font-medium">{t('Set the score to beat')}</b>
  );

/** Reads the rating again once a match has moved it, which also notes a win for the achievements. */
function NoteWins({ match }: { match: api.Match }): null {
  const { refetch } = useOwnRating(match.player);
  useEffect(() => void refetch(), [refetch]);
  return null;
}

function OwnResult({ match }: { match: api.Match }): ReactNode {
  const { id, isRated, opponent, change } = match;
  const rematch = useSeating(api.rematch, { id });
  const next = useSeating(api.quickMatch, {});
  const share = (): void => shareMatch(match);
  const actions = (
    <>
      {opponent && (
        <SeatButton of={rematch} look={isRated ? undefined : 'primary'} icon={RotateCcw}>
          {t('Rematch')}
        </SeatButton>
      )}
      {isRated && (
        <SeatButton of={next} look="primary" icon={Zap}>
          {t('Next match')}
        </SeatButton>
      )}
      {!opponent && (
        <Button look="primary" icon={Send} onClick={share}>
          {t('Send the link')}
        </Button>
      )}
    </>
  );
  return (
    <Result
      match={match}
      name={nameOf(match)}
      reviewPath={`/v/${id}/review`}
      actions={actions}
      share={
        <Button look="quiet" icon={Share2} onClick={share}>
          {t('Share')}
        </Button>
      }
    >
      {change && <NoteWins match={match} />}
      <Others match={match} />
    </Result>
  );
}

function OwnMatch({ held: { match: first, account, at } }: { held: Held }): ReactNode {
  const blokaz = useBlokaz();
  const [driver] = useState(() =>
    createMatchDriver(serverDealer(blokaz, account, first.id), first, at),
  );
  useEffect(() => driver.run(), [driver]);
  const match = useStore(driver.store, (state) => state.match);
  const isWaiting = match.trios.length === 0 && !match.isOver;
  const isStarting = useStore(driver.store, ({ isSending }) => isWaiting && isSending);
  // Between turns, each answer brings the opponent's moves. Before and after the match, they have to be asked for.
  const isWatching = isWaiting || (match.isOver && (!match.isRated || !match.change));
  useEffect(() => {
    if (!isWatching) return;
    const timer = setInterval(() => document.hidden || void driver.refresh(), WATCH_MS);
    return () => clearInterval(timer);
  }, [driver, isWatching]);

  if (isWaiting) return <Waiting match={match} isBusy={isStarting} onStart={driver.resume} />;
  if (match.trios.length === 0)
    return (
      <Page title={tIn('a match that a friend is invited to', 'Challenge')} back="/versus">
        <Note>{t('This challenge closed before you played it.')}</Note>
      </Page>
    );
  return (
    <Race
      driver={driver}
      wordError={wordError}
      nameOf={nameOf}
      result={(ended) => <OwnResult match={ended} />}
    />
  );
}

function OwnReview({ match: { id, trios, turns, isOver } }: { match: api.Match }): ReactNode {
  const replay = useMemo(() => matchReplay(trios, turns), [trios, turns]);
  return isOver ? <GuardedReview replay={replay} /> : <Redirect replace to={`/v/${id}`} />;
}

function Summary({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer(api.getMatch, { id })}>
      {(summary) => <OthersMatch summary={summary} />}
    </Loaded>
  );
}

export function MatchScreen(): ReactNode {
  const { id: typed, view } = useParams<{ id: string; view?: string }>();
  const id =
    typed
      .toLowerCase()
      .replace(/[^a-z\d]/g, '')
      .slice(0, 40) || 'none';
  const blokaz = useBlokaz();
  const { player, isFinding } = useSession();
  const query = useQuery({
    queryKey: ['match', id, view, player?.address],
    queryFn: () => (player ? readHeld(blokaz, player, id) : null),
    enabled: Boolean(blokaz.server) && !isFinding,
    gcTime: 0,
    staleTime: Infinity,
  });
  const held = query.data;
  if (held?.match.id === id)
    return view ? (
      <OwnReview match={held.match} />
    ) : (
      <OwnMatch key={`${id} ${player?.address}`} held={held} />
    );
  if (held && !held.match.isRated) return <Redirect replace to={`/v/${held.match.id}`} />;
  return (
    <Page title={t('Versus')} back="/versus">
      {!blokaz.server ? (
        <NoServer />
      ) : isFinding ? (
        <Loading />
      ) : (
        <Loaded query={query}>{() => <Summary id={id} />}</Loaded>
      )}
    </Page>
  );
}
