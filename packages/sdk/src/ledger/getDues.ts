import * as api from '@blokaz/api';
import { isAddressEqual, maxUint256, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { readIndexOrChain } from '../server/readIndexOrChain.ts';
import { getSeat } from '../tournaments/getSeat.ts';
import { getStandings } from '../tournaments/getStandings.ts';
import { listTournaments } from '../tournaments/listTournaments.ts';
import type { Tournament } from '../tournaments/tournament.ts';

export interface Due {
  tournament: Tournament;
  amount: bigint;
}

/** What the contract returns as the amount due while a tournament has more than one page of scores left to count. */
const UNCOUNTED = maxUint256;

/** The prize or refund that a claim would credit, or `null` while several pages of scores have yet to be counted. */
export async function getDue(
  blokaz: Blokaz,
  { tournamentId, player }: { tournamentId: bigint; player: Address },
): Promise<bigint | null> {
  const amount = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'dueOf',
    args: [tournamentId, player],
  });
  return amount === UNCOUNTED ? null : amount;
}

/**
 * Works out what a tournament whose scores are not counted yet will owe a player. All its entrants ask at the same
 * time, so this uses the index if it can, to spare the RPC.
 */
async function foresee(
  blokaz: Blokaz,
  { id: tournamentId, hasStrikes }: Tournament,
  player: Address,
): Promise<bigint> {
  const { bestScore, paid } = await getSeat(blokaz, { tournamentId, player });
  if (bestScore === 0 && paid === 0n) return 0n;
  const refund = hasStrikes ? 0n : paid;
  return readIndexOrChain(blokaz, {
    route: api.getTournament,
    input: { id: tournamentId, player, limit: 1 },
    // Once the tournament can be finalized no score can change, so it does not matter if the index is behind.
    trust: ({ canFinalize }) => canFinalize,
    fromIndex: ({ hasScore, own }) => (hasScore ? (own?.prize ?? 0n) : refund),
    async fromChain() {
      const standings = await getStandings(blokaz, tournamentId);
      if (standings[0]!.score === 0) return refund;
      return standings.find((row) => isAddressEqual(row.player, player))?.prize ?? 0n;
    },
  });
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
      functionName: 'getDues',
      args: [player, cursor],
    }),
  ]);
  const read = items.map(async (tournament) => {
    const amount = dues.find(({ id }) => id === tournament.id)?.amount;
    return {
      tournament,
      amount: amount === UNCOUNTED ? await foresee(blokaz, tournament, player) : amount,
    };
  });
  return { items: await Promise.all(read), next };
}
