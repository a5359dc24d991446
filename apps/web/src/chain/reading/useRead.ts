import { getChainTime, readPastLag, type Blokaz } from '@blokaz/sdk';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use, useEffect, useEffectEvent } from 'react';
import { unixNow, useNow } from '../../platform/ui/useNow.ts';
import { beats, hasChanged, queryClient } from './queries.ts';

export const BlokazContext = createContext<Blokaz | null>(null);

export function useBlokaz(): Blokaz {
  return use(BlokazContext)!;
}

interface ReadOptions<T> extends Pick<
  UseQueryOptions<T>,
  'enabled' | 'refetchInterval' | 'staleTime' | 'gcTime' | 'placeholderData'
> {
  /** Refetch when the server pushes a change, or else on every poll. Keep such a read to one RPC round trip. */
  isLive?: boolean;
  /** The topics whose changes refetch a live read. The default is the players whose addresses are in its key. */
  watch?: string[];
  /** A number that only rises as the chain advances. If it falls, the node may be lagging, so the read is retried. */
  progressOf?(data: T): number;
}

/** Reads the chain, and reads it again after each action. A read must never send a transaction or open a prompt. */
export function useRead<T>(
  key: unknown[],
  read: (blokaz: Blokaz) => Promise<T>,
  { isLive, watch, progressOf, ...options }: ReadOptions<T> = {},
): UseQueryResult<T> {
  const blokaz = useBlokaz();
  function isBehind(data: T): boolean {
    const before = queryClient.getQueryData<T>(key);
    return (
      progressOf !== undefined && before !== undefined && progressOf(data) < progressOf(before)
    );
  }
  return useQuery({
    queryKey: key,
    queryFn: () => readPastLag(blokaz, () => read(blokaz), isBehind),
    ...(isLive && { meta: { beats: 1, watch }, staleTime: 0 }),
    ...options,
  });
}

/** Calls `work` on mount, on every poll, and whenever the server pushes a change to one of the watched topics. */
export function useBeat(watch: string[], work: () => unknown): void {
  const onBeat = useEffectEvent((topics?: string[]) => void (hasChanged(watch, topics) && work()));
  useEffect(() => {
    onBeat();
    return beats.subscribe(({ topics }) => onBeat(topics));
  }, []);
}

/** The chain's time in unix seconds, kept ticking. Use it for deadlines, since this device's clock may be wrong. */
export function useChainNow(everySeconds = 1): number {
  const lead = useRead(['clock'], async (blokaz) => (await getChainTime(blokaz)) - unixNow(), {
    isLive: true,
    staleTime: 2000,
  });
  return useNow(everySeconds) + (lead.data ?? 0);
}

/** Parses a game, tournament or duel id from a URL, ignoring any punctuation that a chat app has added. */
export function parseId(text: string | null | undefined): bigint | undefined {
  const digits = /^\s*(\d{1,12})[\s.,)]*$/.exec(text ?? '')?.[1];
  return digits === undefined ? undefined : BigInt(digits);
}
