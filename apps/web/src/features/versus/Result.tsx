import type { Match } from '@blokaz/api';
import { matchReplay, playReplay } from '@blokaz/engine';
import { divisionOf, PLACEMENT_MATCHES } from '@blokaz/look';
import { GraduationCap, Sparkles } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { playSound } from '../../game/feel/sound.ts';
import { ResultFooter } from '../../game/screen/ResultFooter.tsx';
import { formatNumber } from '../../platform/format.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Hero } from '../../platform/ui/Hero.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { t, tIn } from '../../platform/words.ts';
import { Decider } from './Decider.tsx';
import { formatChange, Standing } from './Emblem.tsx';
import { nameDivision } from './nameDivision.ts';

const ENDINGS = {
  won: { title: t('You won!'), colorId: 1 },
  lost: { title: t('You lost'), colorId: 4 },
  drawn: { title: t('A draw'), colorId: 3 },
};

export const scoreOf = ({ trios, turns }: Match): number =>
  playReplay(matchReplay(trios, turns)).score;

/** What there is to celebrate: a first division, or a higher one. */
function describePromotion({
  before,
  after,
  count,
}: NonNullable<Match['change']>): string | undefined {
  const reached = divisionOf(after);
  const division = nameDivision(reached);
  if (count === PLACEMENT_MATCHES) return t('You are placed in {division}!', { division });
  return count > PLACEMENT_MATCHES && before < reached.from
    ? t('Promoted to {division}!', { division })
    : undefined;
}

function Change({ change }: { change: NonNullable<Match['change']> }): ReactNode {
  const { before, after, count } = change;
  const promotion = describePromotion(change);
  return (
    <div className="grid gap-3 rounded-2xl bg-ink/60 p-3">
      {promotion && (
        <p
          role="status"
          className="flex animate-pop items-center justify-center gap-2 rounded-xl bg-gold py-1.5 text-lg font-bold text-ink"
        >
          <Sparkles size={20} className="animate-[pop_600ms_ease-out_3]" />
          {promotion}
        </p>
      )}
      <Standing rating={after} count={count}>
        <b
          data-testid="change"
          className={`ms-auto animate-pop rounded-lg px-1.5 text-ink ${after >= before ? 'bg-green-400' : 'bg-rose-300'}`}
        >
          <span className="sr-only">{t('Change of rating:')} </span>
          {formatChange(after - before)}
        </b>
      </Standing>
    </div>
  );
}

interface ResultProps {
  match: Match;
  name: ReactNode;
  reviewPath: string;
  actions: ReactNode;
  /** Stands in the page's top corner. */
  share?: ReactNode;
  children?: ReactNode;
}

export function Result({
  match,
  name,
  reviewPath,
  actions,
  share,
  children,
}: ResultProps): ReactNode {
  const { outcome, opponent, hasLeft, change, turns } = match;
  const { title, colorId } = outcome
    ? ENDINGS[outcome]
    : { title: opponent ? t('They have not finished') : t('Your score is set'), colorId: 7 };
  const heading = useRef<HTMLHeadingElement>(null);
  const isPromoted = Boolean(change && describePromotion(change));
  useEffect(() => {
    heading.current!.focus({ preventScroll: true });
    if (outcome) playSound(isPromoted ? 'best' : outcome === 'won' ? 'win' : 'over');
  }, [outcome, isPromoted]);

  return (
    <Page title={t('Versus')} back="/versus" actions={share}>
      <Hero colorId={colorId}>
        <h2
          ref={heading}
          tabIndex={-1}
          className={`animate-pop text-center text-3xl/none font-bold outline-none ${outcome === 'won' ? 'text-gold' : ''}`}
        >
          {hasLeft ? (outcome === 'lost' ? t('You left, and lost') : t('You left')) : title}
        </h2>
        <dl className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3">
          <dt className="font-medium">{t('You')}</dt>
          <dd className="text-end text-2xl font-bold">{formatNumber(scoreOf(match))}</dd>
          {opponent && (
            <>
              <dt className="grid grid-cols-1 justify-items-start">{name}</dt>
              <dd className="text-end text-2xl font-bold">{formatNumber(opponent.score)}</dd>
            </>
          )}
        </dl>
        {change && <Change change={change} />}
        {match.isRated && !outcome && (
          <p className="text-sm text-slate-200">
            {t('Your rating moves when their game ends, which is within a day.')}
          </p>
        )}
        <div className="unbidden flex flex-wrap items-start gap-2.5 *:flex-1 *:whitespace-nowrap">
          {actions}
        </div>
      </Hero>
      {children}
      <Decider match={match} />
      {turns.some((moves) => moves.length > 0) && (
        <>
          <ButtonLink href={reviewPath} icon={GraduationCap}>
            {tIn('button that opens the coach’s review of a game', 'Review')}
          </ButtonLink>
          <div className="rounded-2xl bg-panel p-2">
            <ResultFooter run={match} />
          </div>
        </>
      )}
    </Page>
  );
}
