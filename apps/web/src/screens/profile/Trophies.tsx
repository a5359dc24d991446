import { listTrophies, listUnmintedTrophies } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Paged } from '../../network/Paged.tsx';
import { useRead } from '../../network/useRead.ts';
import { MintButton } from '../../trophies/MintButton.tsx';
import { Card } from '../../ui/Page.tsx';

/** @param accounts The player and their guests. Each mints its own. */
export function Trophies({
  player,
  accounts,
}: {
  player: Address;
  accounts: Address[];
}): ReactNode {
  const { data: contests = [] } = useRead(
    ['unminted', player],
    (blokaz) => listUnmintedTrophies(blokaz, player),
    { staleTime: 60_000 },
  );
  return (
    <Card title="Trophies">
      {contests.map((contest) => (
        <MintButton key={`${contest.kind} ${contest.id}`} contest={contest}>
          {`Mint your trophy for ${contest.kind} ${contest.id}`}
        </MintButton>
      ))}
      <Paged
        label="Trophies"
        queryKey={['trophies', accounts]}
        sources={accounts.length}
        read={(blokaz, cursor, source) =>
          listTrophies(blokaz, { player: accounts[source]!, cursor, onlyWon: true })
        }
        className="grid grid-cols-2 gap-3 sm:grid-cols-3"
        empty={
          <p className="text-sm text-muted">
            Win a duel, or finish a tournament or a week in the top three, to earn one.
          </p>
        }
      >
        {({ image, name, description }) => (
          <img src={image} alt={`${name}. ${description}`} className="w-full rounded-xl" />
        )}
      </Paged>
    </Card>
  );
}
