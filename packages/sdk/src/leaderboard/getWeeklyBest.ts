import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

/** A player's best ranked score of a week, whether or not it is on the leaderboard, or 0 if they have none. */
export function getWeeklyBest(
  blokaz: Blokaz,
  { epoch, player }: { epoch: bigint; player: Address },
): Promise<number> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'weeklyBest',
    args: [epoch, player],
  });
}
