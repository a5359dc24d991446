import * as api from '@blokaz/api';
import { divisionOf, FIRST_RATING } from '@blokaz/look';
import { Send, Zap } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { standIn } from '../../chain/server/quietAccount.ts';
import { openSession } from '../../chain/server/session.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { useSession } from '../../chain/wallets/player.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Hero } from '../../platform/ui/Hero.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { Standing } from './Emblem.tsx';
import { PastLists, WaitingList } from './MatchLists.tsx';
import { NoServer } from './NoServer.tsx';
import { RatingBoard } from './RatingBoard.tsx';
import { SeatButton } from './SeatButton.tsx';
import { useOwnMatches, useOwnRating, useSeating } from './useVersus.ts';

function KeepRating(): ReactNode {
  const { run, isPending, failure } = useServerMutation((blokaz, player) =>
    openSession(blokaz, player, { mayPrompt: true, startsAgain: true }),
  );
  return (
    <Card>
      <p className="text-sm text-muted">
        {t(
          'Your rating is on this device only, under a stand-in’s name. Sign in to make it your wallet’s.',
        )}
      </p>
      <Button busy={isPending} onClick={run}>
        {t('Sign in')}
      </Button>
      {failure || <SignInNote />}
    </Card>
  );
}

/** The part of the Versus tab that needs the server. */
export function Hub(): ReactNode {
  const { server } = useBlokaz();
  const { player, isFinding } = useSession();
  const own = useOwnMatches().data;
  const address = own?.account ?? player?.address;
  const { data: standing, isError } = useOwnRating(address);
  const { unlinked } = useAccounts();
  const hasStandIn = useSaved(standIn) !== null;
  const quick = useSeating(api.quickMatch, {});
  const challenge = useSeating(api.createChallenge, {});
  // The match's screen is fetched now, since the first turn's clock starts with the press.
  useEffect(() => void import('./MatchScreen.tsx').catch(console.warn), []);
  if (!server || isError) return <NoServer isDown={isError} />;

  const { rating = FIRST_RATING, count = 0 } = standing ?? {};
  const isInPlay = own?.matches.some((match) => match.isRated && !match.own.isOver);
  return (
    <>
      <Hero colorId={divisionOf(rating).colorId}>
        <div className={standing || !address ? undefined : 'invisible'}>
          <Standing rating={rating} count={count} />
        </div>
        {!player && !isFinding && <ConnectButton />}
        <SeatButton of={quick} look="primary" icon={Zap} className="min-h-13 text-lg">
          {isInPlay ? t('Back to your match') : t('Quick match')}
        </SeatButton>
        <SeatButton of={challenge} icon={Send}>
          {t('Challenge a friend')}
        </SeatButton>
        {own === null && count > 0 && <SignInNote />}
        <p className="text-center text-sm text-slate-200">
          {t(
            'Same pieces, 15 turns, and the higher score wins. Your name and your games are shown to those who race them.',
          )}
        </p>
      </Hero>
      {hasStandIn && <KeepRating />}
      {own && unlinked.includes(own.account) && (
        <Note>
          {t('You play here as your guest.')}{' '}
          <Link href="/profile" className="link">
            {t('Give its rating to your wallet')}
          </Link>
        </Note>
      )}
      {own && <WaitingList own={own} />}
      {own && <PastLists own={own} />}
      {address && <RatingBoard player={address} />}
    </>
  );
}
