import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';

/** This week's number. A new week starts on Thursday at 00:00 UTC. */
export function getCurrentEpoch(blokaz: Blokaz): Promise<bigint> {
  return readContract(blokaz.client, { ...gameContract(blokaz), functionName: 'getCurrentEpoch' });
}
