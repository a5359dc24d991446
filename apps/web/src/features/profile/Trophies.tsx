import { listTrophies, listUnmintedTrophies, type Contest } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Paged } from '../../chain/reading/Paged.tsx';
import { useRead } from '../../chain/reading/useRead.ts';
import { Card } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';
import { MintButton } from '../trophies/MintButton.tsx';
import { TrophyPicture } from '../trophies/TrophyPicture.tsx';

function labelOf(contest: Contest): string {
  const id = String(contest.id);
  return {
    tournament: t('Collect your trophy for tournament {id}', { id }),
    week: t('Collect your trophy for week {id}', { id }),
    duel: t('Collect your trophy for duel {id}', { id }),
  }[contest.kind];
}

export function Trophies({ accounts, isOwn }: { accounts: Address[]; isOwn: boolean }): ReactNode {
  const { data: contests = [] } = useRead(
    ['unminted', accounts],
    async (blokaz) =>
      (await Promise.all(accounts.map((account) => listUnmintedTrophies(blokaz, account)))).flat(),
    { staleTime: 60_000, enabled: isOwn },
  );
  return (
    <Card title={t('Trophies')}>
      {isOwn &&
        contests.map((contest) => (
          <MintButton key={`${contest.kind} ${contest.id}`} contest={contest}>
            {labelOf(contest)}
          </MintButton>
        ))}
      <Paged
        label={t('Trophies')}
        queryKey={['trophies', accounts]}
        sources={accounts.length}
        read={(blokaz, cursor, source) =>
          listTrophies(blokaz, { player: accounts[source]!, cursor, onlyWon: true })
        }
        className="grid grid-cols-2 gap-3 sm:grid-cols-3"
        empty={
          <p className="text-sm text-muted">
            {isOwn
              ? t('Win a duel, or finish a tournament or a week in the top three, to earn one.')
              : t('None yet.')}
          </p>
        }
      >
        {(trophy) => <TrophyPicture trophy={trophy} />}
      </Paged>
    </Card>
  );
}
