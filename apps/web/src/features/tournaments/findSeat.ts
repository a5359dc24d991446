import { getSeat, type Blokaz, type Seat } from '@blokaz/sdk';
import type { Address } from 'viem';

/** A person can have two seats, from before their accounts were linked. A game that is open comes first. */
export function chooseSeat<Part extends { seat: Seat }>(parts: Part[]): Part | undefined {
  return parts.find(({ seat }) => seat.openGameId !== 0n) ?? parts.find(({ seat }) => seat.joined);
}

/** Which of a person's accounts is in a tournament, with its seat. If none is, that is the first. */
export async function findSeat(
  blokaz: Blokaz,
  tournamentId: bigint,
  accounts: Address[],
): Promise<{ player: Address; seat: Seat }> {
  const parts = await Promise.all(
    accounts.map(async (player) => ({
      player,
      seat: await getSeat(blokaz, { tournamentId, player }),
    })),
  );
  return chooseSeat(parts) ?? parts[0]!;
}
