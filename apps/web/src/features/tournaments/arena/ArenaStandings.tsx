import type { Arena } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { chainName } from '../../../chain/names/chainName.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { Rank } from '../../../platform/ui/Rank.tsx';
import { Loading } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { scoreOf } from './Leaders.tsx';
import { useShow } from './useShow.tsx';

export const wordServersFigures = (): string =>
  t(
    'These scores come from the turns that Blokaz’s server reports. They have not been checked on {chain}.',
    { chain: chainName() },
  );
export const NO_FIGURES = t(
  'Scores stay hidden until the turns are opened, since Blokaz’s server is not there to show them.',
);

/** The standings of an Arena that the contract has not scored. */
export function ArenaStandings({ arena }: { arena: Arena }): ReactNode {
  const { show, known, places } = useShow(arena);
  if (!show) return <Loading />;
  const title =
    known === arena.rounds
      ? t('Results')
      : known > 0
        ? t('After round {round}', { round: known })
        : t('Players');
  const isCatchingUp = known < show.closed;
  return (
    <Card title={title}>
      {places.length === 0 && <p className="text-muted">{t('No players.')}</p>}
      <ol aria-label={t('Standings')} aria-busy={isCatchingUp} className="grid grid-cols-1 gap-1">
        {places.map((row) => (
          <li key={row.player} className="flex min-h-11 items-center gap-2">
            {row.score > 0 && <Rank rank={row.place} />}
            <span className="min-w-0 flex-1">
              <PlayerName address={row.player} />
            </span>
            {row.score > 0 && (
              <Link
                href={`/t/${arena.tournamentId}/compare?a=${row.player}`}
                className="link p-2 font-semibold"
              >
                {scoreOf(row)}
              </Link>
            )}
          </li>
        ))}
      </ol>
      <p className="text-xs text-muted">
        {!show.isFromChain
          ? wordServersFigures()
          : known > 0
            ? t('These are the scores that {chain} has so far.', { chain: chainName() })
            : NO_FIGURES}
      </p>
    </Card>
  );
}
