import { isAddressEqual, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { getSeat } from '../tournaments/getSeat.ts';
import { getStandings } from '../tournaments/getStandings.ts';
import { listTournaments } from '../tournaments/listTournaments.ts';
import { isCup, type Tournament } from '../tournaments/tournament.ts';

export interface Due {
  tournament: Tournament;
  amount: bigint;
}

/** The prize or refund that a claim would credit with no page left to count first. */
export function getDue(
  blokaz: Blokaz,
  { tournamentId, player }: { tournamentId: bigint; player: Address },
): Promise<bigint> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'dueOf',
    args: [tournamentId, player],
  });
}

/** What a decided cup will owe a player, which the contract cannot say before its last page. */
async function foresee(blokaz: Blokaz, tournamentId: bigint, player: Address): Promise<bigint> {
  const { bestScore, paid } = await getSeat(blokaz, { tournamentId, player });
  if (bestScore === 0 && paid === 0n) return 0n;
  const standings = await getStandings(blokaz, tournamentId);
  if (standings.length < 2 || standings[0]!.score === 0) return paid;
  return standings.find((row) => isAddressEqual(row.player, player))?.prize ?? 0n;
}

/**
 * What settling each of a player's tournaments would credit them, 20 to a page. An amount is missing
 * if the list grew between the two reads.
 */
export async function listDues(
  blokaz: Blokaz,
  player: Address,
  cursor: bigint,
): Promise<Page<Partial<Due> & Pick<Due, 'tournament'>>> {
  const [{ items, next }, [dues]] = await Promise.all([
    listTournaments(blokaz, { player, cursor }),
    readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'listDues',
      args: [player, cursor],
    }),
  ]);
  const read = items.map(async (tournament) => ({
    tournament,
    amount:
      tournament.canFinalize && isCup(tournament.terms)
        ? await foresee(blokaz, tournament.id, player)
        : dues.find(({ id }) => id === tournament.id)?.amount,
  }));
  return { items: await Promise.all(read), next };
}
