// The parts of a match's page that only a challenge has.
import * as api from '@blokaz/api';
import { Play, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { formatMoment, formatNumber } from '../../platform/format.ts';
import { rich } from '../../platform/rich.tsx';
import { linkTo, share } from '../../platform/sharing/share.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { BlockArt, Hero } from '../../platform/ui/Hero.tsx';
import { Card, Page } from '../../platform/ui/Page.tsx';
import { t, tIn } from '../../platform/words.ts';
import { LazyOffer } from '../notifications/LazyOffer.tsx';
import { scoreOf } from './Result.tsx';
import { SideName } from './SideName.tsx';

export const RACE_ART = ['33...22', '3..1..2', '3.111.2', '...1...'];
export const RULES = t(
  'You get the same hidden pieces: 15 turns of three, with 30 seconds for each. The higher score wins.',
);

export function shareMatch(match: api.Match): void {
  const score = scoreOf(match);
  const challenge = match.isOver
    ? t('I scored {score, number} in Blokaz. Beat me on the same pieces!', { score })
    : t('Play me in Blokaz, on the same pieces.');
  const rated =
    match.outcome === 'won'
      ? t(
          '{score, plural, one {I won a Blokaz match with # point.} other {I won a Blokaz match with # points.}}',
          { score },
        )
      : t(
          '{score, plural, one {I played a Blokaz match with # point.} other {I played a Blokaz match with # points.}}',
          { score },
        );
  void share(match.isRated ? rated : challenge, linkTo(`/v/${match.id}`));
}

/** Everyone else who has played a challenge's deal. */
export function Others({ match: { others } }: { match: api.Match }): ReactNode {
  return (
    others.length > 1 && (
      <Card title={t('Also on this deal')}>
        <ol className="grid grid-cols-1 gap-2">
          {others.map((side, index) => (
            <li key={index} className="flex items-center justify-between gap-3">
              <SideName side={side} />
              <b className="shrink-0 font-semibold">
                {side.isOver
                  ? formatNumber(side.score)
                  : t('{score, number} so far', { score: side.score })}
              </b>
            </li>
          ))}
        </ol>
      </Card>
    )
  );
}

/** A challenge's page until its player starts. */
export function Waiting({
  match,
  isBusy,
  onStart,
}: {
  match: api.Match;
  isBusy: boolean;
  onStart(): void;
}): ReactNode {
  const { opponent, invitee, closesAt } = match;
  const name = opponent ? (
    <SideName side={opponent} />
  ) : (
    invitee && <PlayerName address={invitee} />
  );
  return (
    <Page title={tIn('a match that a friend is invited to', 'Challenge')} back="/versus">
      <Hero colorId={7}>
        <BlockArt rows={RACE_ART} className="mx-auto h-20" />
        <h2 className="text-center text-xl font-bold">
          {name ? rich('Against {name}', { name }) : t('Send the link to a friend')}
        </h2>
        {!opponent && invitee && (
          <p className="text-center">{t('It waits for them under Versus.')}</p>
        )}
        <p className="text-center text-slate-200">{`${RULES} ${t('Play together, or whenever you like.')}`}</p>
        <Button look={name ? undefined : 'primary'} icon={Send} onClick={() => shareMatch(match)}>
          {t('Send the link')}
        </Button>
        <Button look={name ? 'primary' : undefined} icon={Play} busy={isBusy} onClick={onStart}>
          {t('Play now')}
        </Button>
        <p className="text-center text-sm text-slate-200">
          {t('It is unrated, seats 16, and is open until {date}.', {
            date: formatMoment(closesAt),
          })}
        </p>
      </Hero>
      <Others match={match} />
      <LazyOffer kind="passed" />
    </Page>
  );
}
