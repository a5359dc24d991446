import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

export const WEEK_SECONDS = 7 * 86_400;

/** This week's number. A new week starts on Thursday at 00:00 UTC. */
export function getCurrentEpoch(blokaz: Blokaz): Promise<bigint> {
  return readContract(blokaz.client, { ...gameContract(blokaz), functionName: 'getCurrentEpoch' });
}
