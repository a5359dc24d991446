import { weekOf } from '@blokaz/api';
import { isAddressEqual, type Address } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { listDuels } from '../duels/listDuels.ts';
import { listGames } from '../games/listGames.ts';
import { readAll, readAllAtOnce } from '../paging.ts';
import { listTournaments } from '../tournaments/listTournaments.ts';
import { canMintTrophy, type Contest } from './canMintTrophy.ts';

/** Every trophy that a player has won and not minted. It reads their whole history: do not poll it. */
export async function listUnmintedTrophies(blokaz: Blokaz, player: Address): Promise<Contest[]> {
  const [tournaments, duels, games] = await Promise.all([
    readAllAtOnce((cursor) => listTournaments(blokaz, { player, cursor })),
    readAllAtOnce((cursor) => listDuels(blokaz, { list: 'own', player, cursor })),
    readAll((cursor) => listGames(blokaz, { player, cursor })),
  ]);
  const played = new Set(games.filter(({ score }) => score > 0).map((game) => game.tournamentId));
  const weeks = games
    .filter(({ format, status }) => format === 'ranked' && status === 'submitted')
    .map(({ updatedAt }) => BigInt(weekOf(updatedAt)));
  const contests: Contest[] = [
    ...tournaments
      .filter(({ id, status }) => status === 'settled' && played.has(id))
      .map(({ id }) => ({ kind: 'tournament' as const, id })),
    ...duels
      .filter(
        ({ status, sides, lead }) =>
          status === 'paid' && isAddressEqual(sides[lead].player, player),
      )
      .map(({ id }) => ({ kind: 'duel' as const, id })),
    ...[...new Set(weeks)].map((id) => ({ kind: 'week' as const, id })),
  ];
  const areWon = await Promise.all(
    contests.map((contest) => canMintTrophy(blokaz, { contest, player })),
  );
  return contests.filter((_, index) => areWon[index]);
}
