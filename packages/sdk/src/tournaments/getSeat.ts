import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

export interface Seat {
  joined: boolean;
  attemptsUsed: number;
  /** 0 for none. */
  openGameId: bigint;
  bestScore: number;
  /** The fee and sponsorship that the player has paid and not taken back. */
  paid: bigint;
}

export function getSeat(
  blokaz: Blokaz,
  { tournamentId, player }: { tournamentId: bigint; player: Address },
): Promise<Seat> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getSeat',
    args: [tournamentId, player],
  });
}
