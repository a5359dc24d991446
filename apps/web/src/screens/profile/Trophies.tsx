import {
  getCurrentEpoch,
  listDuels,
  listGames,
  listTournaments,
  listTrophies,
  type Contest,
} from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { MintButton } from '../../trophies/MintButton.tsx';
import { blokaz } from '../../network/network.ts';
import { Paged } from '../../network/Paged.tsx';
import { useRead } from '../../network/useRead.ts';
import { formatMoment } from '@blokaz/look';
import { Card } from '../../ui/Page.tsx';
import { nameOf } from '../tournaments/describe.ts';

const WEEK_SECONDS = 7 * 86_400;

/** The player's recent contests that have ended. An older trophy is minted from its contest's own page. */
async function readRecentContests(player: Address): Promise<(Contest & { name: string })[]> {
  const [tournaments, duels, games, thisWeek] = await Promise.all([
    listTournaments(blokaz, { player }),
    listDuels(blokaz, { list: 'own', player }),
    listGames(blokaz, { player }),
    getCurrentEpoch(blokaz),
  ]);
  const weeks = new Set(
    games.items
      .filter(({ format }) => format === 'ranked')
      .map(({ updatedAt }) => Math.floor(updatedAt / WEEK_SECONDS)),
  );
  return [
    ...tournaments.items
      .filter(({ status }) => status === 'settled')
      .map((found) => ({ kind: 'tournament' as const, id: found.id, name: nameOf(found) })),
    ...duels.items
      .filter(({ status, sides, lead }) => status === 'paid' && sides[lead].player === player)
      .map(({ id }) => ({ kind: 'duel' as const, id, name: `duel ${id}` })),
    ...[...weeks]
      .filter((week) => week < thisWeek)
      .map((week) => ({
        kind: 'week' as const,
        id: BigInt(week),
        name: `the week to ${formatMoment((week + 1) * WEEK_SECONDS)}`,
      })),
  ];
}

export function Trophies({ player }: { player: Address }): ReactNode {
  const { data: contests = [] } = useRead(['recent contests', player], () =>
    readRecentContests(player),
  );
  return (
    <Card title="Trophies">
      {contests.map(({ name, ...contest }) => (
        <MintButton
          key={`${contest.kind} ${contest.id}`}
          contest={contest}
        >{`Mint your trophy for ${name}`}</MintButton>
      ))}
      <Paged
        label="Trophies"
        queryKey={['trophies', player]}
        read={(cursor) => listTrophies(blokaz, { player, cursor })}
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
