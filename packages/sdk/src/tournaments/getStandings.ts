import type { Measure } from '@blokaz/engine';
import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

export interface Standing {
  player: Address;
  /** From 1. Tied players have the same. */
  place: number;
  score: number;
  /** The game that made the score, or 0. */
  gameId: bigint;
  /** What the player won, or would win if the tournament ended now. */
  prize: bigint;
  /** The coach's measure of that game. Only the server's standings have it, once the game is reviewed. */
  review?: Measure | null;
}

/** Every entrant, best first. */
export async function getStandings(blokaz: Blokaz, tournamentId: bigint): Promise<Standing[]> {
  const rows = (
    await readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'getStandings',
      args: [tournamentId],
    })
  ).toSorted((a, b) => b.score - a.score);
  return rows.map((row) => ({
    ...row,
    place: rows.findIndex(({ score }) => score === row.score) + 1,
  }));
}
