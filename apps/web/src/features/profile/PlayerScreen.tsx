import * as api from '@blokaz/api';
import { faceOf } from '@blokaz/look';
import { Share2, Ship, UserRoundX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { Link, useParams } from 'wouter';
import { useHidesAddresses, usePerson } from '../../chain/names/names.ts';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useAnswer } from '../../chain/server/useAnswer.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { wordError } from '../../chain/wordError.ts';
import { formatNumber } from '../../platform/format.ts';
import { linkTo, share } from '../../platform/sharing/share.ts';
import { Button, ButtonLink } from '../../platform/ui/Button.tsx';
import { Hero } from '../../platform/ui/Hero.tsx';
import { Figures, Page } from '../../platform/ui/Page.tsx';
import { Empty, Note } from '../../platform/ui/states.tsx';
import { readAddress } from '../../platform/ui/typed.ts';
import { t } from '../../platform/words.ts';
import { ReportButton } from '../moderation/ReportButton.tsx';
import { FollowButton } from '../people/FollowButton.tsx';
import { Portrait } from '../people/Portrait.tsx';
import { ChallengeButton, RatingCard } from '../versus/RatingCard.tsx';
import { PlayersRecord } from './Record.tsx';

type Profile = api.AnswerOf<typeof api.getPlayer>;

function AddressOnRequest({ address }: { address: Address }): ReactNode {
  const [isShown, setShown] = useState(false);
  return isShown ? (
    <p dir="ltr" translate="no" className="font-mono text-xs wrap-anywhere select-all">
      {address}
    </p>
  ) : (
    <button type="button" className="link -my-2 min-h-11" onClick={() => setShown(true)}>
      {t('Show address')}
    </button>
  );
}

function Highlights({ best, trophyCount, streak }: Profile): ReactNode {
  const score = best && (
    <Link href={`/g/${best.gameId}`} className="link">
      {formatNumber(best.score)}
    </Link>
  );
  return (
    <Figures
      figures={{
        [t('Best ever')]: score ?? '–',
        [t('Trophies')]: formatNumber(trophyCount),
        [t('Daily streak')]: formatNumber(streak),
      }}
    />
  );
}

function PlayersPage({ address }: { address: Address }): ReactNode {
  const { server } = useBlokaz();
  const viewer = usePlayer();
  const hidesAddresses = useHidesAddresses();
  const person = usePerson(address);
  const { owner, name } = person;
  const { data: profile, error } = useAnswer(api.getPlayer, { address, viewer });
  const accounts = profile?.accounts ?? [address];
  const isYou = viewer !== undefined && accounts.includes(viewer);
  // A profile's link contains the address, so it cannot be shared where addresses must be hidden.
  const shareButton = !hidesAddresses && (
    <Button
      look="quiet"
      icon={Share2}
      onClick={() => void share(t('{name} on Blokaz', { name }), linkTo(`/p/${owner}`))}
    >
      {t('Share')}
    </Button>
  );
  return (
    <Page
      title={t('Player')}
      back="/leaderboard"
      actions={
        <>
          {!isYou && <ReportButton about="player" target={owner} />}
          {shareButton}
        </>
      }
    >
      <Hero colorId={faceOf(owner)[0]!}>
        <Portrait person={person}>
          {!hidesAddresses && <AddressOnRequest address={owner} />}
        </Portrait>
        {profile && <Highlights {...profile} />}
        {!server && (
          <Note>
            {t('This site has no server, so it has no chosen names, streaks or friends.')}
          </Note>
        )}
        {error && !profile && (
          <Note tone="warning">
            {wordError(error)} {t('This is what the chain knows.')}
          </Note>
        )}
        {!isYou && (
          <div className="flex flex-wrap gap-3 text-center *:grow *:not-[div]:basis-28">
            {viewer && profile && <FollowButton address={owner} followed={profile.followed} />}
            {server && viewer && <ChallengeButton invitee={owner} />}
            <ButtonLink href={`/duels/new?opponent=${owner}`} icon={Ship}>
              {t('Fleet duel')}
            </ButtonLink>
          </div>
        )}
        {!isYou && profile && !profile.followed && <SignInNote />}
      </Hero>
      <RatingCard address={owner} />
      <PlayersRecord accounts={accounts} isOwn={false} />
    </Page>
  );
}

export function PlayerScreen(): ReactNode {
  const { value: address } = readAddress(
    useParams()
      .address!.replace(/[\s.,)]+$/, '')
      .toLowerCase(),
  );
  return address ? (
    <PlayersPage address={address} />
  ) : (
    <Page title={t('Player')} back="/leaderboard">
      <Empty icon={UserRoundX} title={t('There is no such player')}>
        {t('Part of the link may be missing.')}
      </Empty>
    </Page>
  );
}
