import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { toTournament, type Tournament } from './tournament.ts';

export async function getTournament(
  blokaz: Blokaz,
  tournamentId: bigint,
): Promise<Tournament | null> {
  const raw = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getTournament',
    args: [tournamentId],
  });
  return raw.status === 0 ? null : toTournament(raw);
}

export async function requireTournament(blokaz: Blokaz, tournamentId: bigint): Promise<Tournament> {
  const tournament = await getTournament(blokaz, tournamentId);
  if (!tournament)
    throw new BlokazError(problem('TournamentNotOpen.missing', { id: tournamentId }));
  return tournament;
}
