import type { Address, Hex } from 'viem';
import { readContract } from 'viem/actions';
import { keysContract, type Blokaz } from '../blokaz.ts';

export function canPlayFor(
  blokaz: Blokaz,
  { player, key, scope }: { player: Address; key: Address; scope: Hex },
): Promise<boolean> {
  return readContract(blokaz.client, {
    ...keysContract(blokaz),
    functionName: 'canPlayFor',
    args: [player, key, scope],
  });
}
