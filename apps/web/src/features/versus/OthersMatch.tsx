import * as api from '@blokaz/api';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { useSession } from '../../chain/wallets/player.ts';
import { formatNumber } from '../../platform/format.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { BlockArt, Hero } from '../../platform/ui/Hero.tsx';
import { RACE_ART, RULES } from './Challenge.tsx';
import { SeatButton } from './SeatButton.tsx';
import { SideName } from './SideName.tsx';
import { useSeating } from './useVersus.ts';

const VERBS = { won: 'won', lost: 'lost', drawn: 'drew' };

/** What a match's link shows to anyone who has no game at its table. */
export function OthersMatch({ summary }: { summary: api.MatchSummary }): ReactNode {
  const { id, own, opponent, outcome, canJoin, isRated } = summary;
  const { player, isFinding } = useSession();
  const joining = useSeating(api.joinChallenge, { id });
  const verb = canJoin
    ? 'challenges you'
    : outcome
      ? VERBS[outcome]
      : own.isOver
        ? 'has played'
        : 'is playing';
  return (
    <Hero colorId={7}>
      <BlockArt rows={RACE_ART} className="mx-auto h-20" />
      <h2 className="text-center text-xl font-bold">
        <SideName side={own} /> <span className="block">{verb}</span>
      </h2>
      {own.isOver && own.score > 0 && (
        <p className="text-center text-4xl/none font-bold text-gold">{formatNumber(own.score)}</p>
      )}
      {!canJoin && outcome && opponent && (
        <p className="text-center">
          <SideName side={opponent} /> {`scored ${formatNumber(opponent.score)}`}
        </p>
      )}
      {canJoin ? (
        <>
          <p className="text-center text-slate-200">{RULES}</p>
          {player || isFinding ? (
            <SeatButton of={joining} look="primary" icon={Swords}>
              Accept
            </SeatButton>
          ) : (
            <ConnectButton />
          )}
        </>
      ) : (
        <>
          {!isRated && (
            <p className="text-center text-slate-200">This challenge takes no more players.</p>
          )}
          <ButtonLink look="primary" href="/versus" icon={Swords}>
            Play Versus
          </ButtonLink>
        </>
      )}
    </Hero>
  );
}
