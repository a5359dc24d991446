import { getSeat, type Blokaz, type Seat } from '@blokaz/sdk';
import type { Address } from 'viem';

/** Which of a person's accounts is in a tournament, with its seat. If none is, that is the first. */
export async function findSeat(
  blokaz: Blokaz,
  tournamentId: bigint,
  accounts: Address[],
): Promise<{ player: Address; seat: Seat }> {
  const seats = await Promise.all(
    accounts.map((player) => getSeat(blokaz, { tournamentId, player })),
  );
  const index = Math.max(
    0,
    seats.findIndex(({ joined }) => joined),
  );
  return { player: accounts[index]!, seat: seats[index]! };
}
