import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

export interface LeaderboardEntry {
  player: Address;
  score: number;
  gameId: bigint;
  submittedAt: number;
}

/** A week's top 50, best first. */
export async function getLeaderboard(blokaz: Blokaz, epoch: bigint): Promise<LeaderboardEntry[]> {
  const entries = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'getLeaderboard',
    args: [epoch],
  });
  return entries.map((entry) => ({ ...entry, submittedAt: Number(entry.submittedAt) }));
}
