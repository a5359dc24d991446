import * as api from '@blokaz/api';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { useSession } from '../../chain/wallets/player.ts';
import { formatNumber } from '../../platform/format.ts';
import { rich } from '../../platform/rich.tsx';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { BlockArt, Hero } from '../../platform/ui/Hero.tsx';
import { t } from '../../platform/words.ts';
import { RACE_ART, RULES } from './Challenge.tsx';
import { SeatButton } from './SeatButton.tsx';
import { SideName } from './SideName.tsx';
import { useSeating } from './useVersus.ts';

function describeMatch({ own, outcome, canJoin }: api.MatchSummary): ReactNode {
  const parts = {
    name: <SideName side={own} />,
    line: (words: ReactNode) => <span className="block">{words}</span>,
  };
  if (canJoin) return rich('{name} <line>challenges you</line>', parts);
  if (outcome === 'won') return rich('{name} <line>won</line>', parts);
  if (outcome === 'lost') return rich('{name} <line>lost</line>', parts);
  if (outcome === 'drawn') return rich('{name} <line>drew</line>', parts);
  return own.isOver
    ? rich('{name} <line>has played</line>', parts)
    : rich('{name} <line>is playing</line>', parts);
}

/** What a match's link shows to anyone who has no game at its table. */
export function OthersMatch({ summary }: { summary: api.MatchSummary }): ReactNode {
  const { id, own, opponent, outcome, canJoin, isRated } = summary;
  const { player, isFinding } = useSession();
  const joining = useSeating(api.joinChallenge, { id });
  return (
    <Hero colorId={7}>
      <BlockArt rows={RACE_ART} className="mx-auto h-20" />
      <h2 className="text-center text-xl font-bold">{describeMatch(summary)}</h2>
      {own.isOver && own.score > 0 && (
        <p className="text-center text-4xl/none font-bold text-gold">{formatNumber(own.score)}</p>
      )}
      {!canJoin && outcome && opponent && (
        <p className="text-center">
          {rich('{name} scored {score, number}', {
            name: <SideName side={opponent} />,
            score: opponent.score,
          })}
        </p>
      )}
      {canJoin ? (
        <>
          <p className="text-center text-slate-200">{RULES}</p>
          {player || isFinding ? (
            <SeatButton of={joining} look="primary" icon={Swords}>
              {t('Accept')}
            </SeatButton>
          ) : (
            <ConnectButton />
          )}
        </>
      ) : (
        <>
          {!isRated && (
            <p className="text-center text-slate-200">
              {t('This challenge takes no more players.')}
            </p>
          )}
          <ButtonLink look="primary" href="/versus" icon={Swords}>
            {t('Play Versus')}
          </ButtonLink>
        </>
      )}
    </Hero>
  );
}
