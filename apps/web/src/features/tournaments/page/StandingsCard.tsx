import { tournamentStageOf, type Standing } from '@blokaz/sdk';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ActingAs } from '../../../chain/names/ActingAs.tsx';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { Card } from '../../../platform/ui/Page.tsx';
import { t } from '../../../platform/words.ts';
import { StrikeButton, StrikeSheet } from '../organise/Referee.tsx';
import { Standings, WatchButton } from './Standings.tsx';

type Props = Omit<ComponentProps<typeof Standings>, 'actionOf'> & { now: number };

/** The standings, with what this visitor can do about each row: watch it live or, as the referee, strike it. */
export function StandingsCard({ now, ...props }: Props): ReactNode {
  const { id, terms } = props.tournament;
  const stage = tournamentStageOf(props.tournament, now);
  const isReviewing =
    useAccounts().all.some((account) => account === terms.referee) && stage === 'review';
  const [accused, setAccused] = useState<Standing>();
  function actionOf(row: Standing): ReactNode {
    if (isReviewing)
      return row.score > 0 && <StrikeButton row={row} onPress={() => setAccused(row)} />;
    const mayBePlaying = terms.format === 'live' && (stage === 'running' || stage === 'closing');
    return mayBePlaying && <WatchButton tournamentId={id} player={row.player} />;
  }
  const isFinal = props.tournament.status !== 'open' || props.tournament.canFinalize;
  return (
    <Card title={isReviewing ? t('Review the leaders') : isFinal ? t('Results') : t('Standings')}>
      {isReviewing && (
        <p className="text-sm text-muted">
          {t(
            'You are the referee. Tap a score to watch its game, and the gavel to strike it. If you do nothing, these results stand.',
          )}
        </p>
      )}
      <Standings {...props} actionOf={actionOf} />
      {accused && (
        <ActingAs account={terms.referee}>
          <StrikeSheet tournamentId={id} row={accused} onClose={() => setAccused(undefined)} />
        </ActingAs>
      )}
    </Card>
  );
}
