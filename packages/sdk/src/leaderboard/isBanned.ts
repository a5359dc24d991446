import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

/** A banned player's ranked games are still recorded, but reach no leaderboard. */
export function isBanned(blokaz: Blokaz, player: Address): Promise<boolean> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'isBanned',
    args: [player],
  });
}
