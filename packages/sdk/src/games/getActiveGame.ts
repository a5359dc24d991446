import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

/** The id of the player's open ranked game, or 0. */
export function getActiveGame(blokaz: Blokaz, player: Address): Promise<bigint> {
  return readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'activeGame',
    args: [player],
  });
}
