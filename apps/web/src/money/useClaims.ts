import { getClaims, type Claim } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Address } from 'viem';
import { blokaz } from '../network/network.ts';
import { useRead } from '../network/useRead.ts';

export function useClaims(
  player: Address | undefined,
  refetchInterval = 30_000,
): UseQueryResult<Claim[]> {
  return useRead(['claims', player], () => getClaims(blokaz, player!), {
    enabled: player !== undefined,
    refetchInterval,
  });
}
