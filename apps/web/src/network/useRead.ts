import { getChainTime } from '@blokaz/sdk';
import {
  QueryClient,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { stringify } from 'viem';
import { unixNow, useNow } from '../ui/useNow.ts';
import { blokaz } from './network.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // 'always': when offline, say so, and do not wait in silence.
    queries: {
      queryKeyHashFn: (key) => stringify(key),
      retry: 1,
      staleTime: 2000,
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});

/** Reads the chain. Every read is made again after each transaction. */
export function useRead<T>(
  key: unknown[],
  read: () => Promise<T>,
  options: Pick<
    UseQueryOptions<T>,
    'enabled' | 'refetchInterval' | 'staleTime' | 'placeholderData'
  > = {},
): UseQueryResult<T> {
  return useQuery({ queryKey: key, queryFn: read, ...options });
}

/** The chain's time in unix seconds, ticking. Deadlines go by it, whatever this device's clock says. */
export function useChainNow(everySeconds = 1): number {
  const lead = useRead(['clock'], async () => (await getChainTime(blokaz)) - unixNow(), {
    refetchInterval: 30_000,
  });
  return useNow(everySeconds) + (lead.data ?? 0);
}

/** A game's, tournament's or duel's id from an address, if it is one. */
export function parseId(text: string | undefined): bigint | undefined {
  const digits = /^\s*(\d{1,12})[\s.,)]*$/.exec(text ?? '')?.[1];
  return digits === undefined ? undefined : BigInt(digits);
}
