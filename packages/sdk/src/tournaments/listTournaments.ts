import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { fillPage } from '../paging.ts';
import { toTournament, type Tournament } from './tournament.ts';

const PHASES = ['upcoming', 'running', 'finished'] as const;

/** The tournaments in a phase, or those that a player created, joined or sponsored. */
export function listTournaments(
  blokaz: Blokaz,
  query: ({ phase: (typeof PHASES)[number] } | { player: Address }) & { cursor?: bigint },
): Promise<Page<Tournament>> {
  return fillPage(query.cursor ?? 0n, async (cursor, limit) => {
    const [page, next] = await ('player' in query
      ? readContract(blokaz.client, {
          ...gameContract(blokaz),
          functionName: 'getPlayerTournaments',
          args: [query.player, cursor, limit],
        })
      : readContract(blokaz.client, {
          ...gameContract(blokaz),
          functionName: 'getTournaments',
          args: [PHASES.indexOf(query.phase), cursor, limit],
        }));
    return { items: page.map(toTournament), next };
  });
}
