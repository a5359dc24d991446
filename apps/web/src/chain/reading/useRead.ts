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
  /** Reads again when the server tells of a change, or else on every beat. Keep such a read to one round of calls. */
  isLive?: boolean;
  /** The topics whose changes a live read follows. By default, the players whom its key names. */
  watch?: string[];
  /** A number that only rises as the chain moves on. An answer with a lower one is doubted. */
  progressOf?(data: T): number;
}

/** Reads the chain, and again after each action. A read never sends or saves anything. */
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

/** Calls a driver at once, and then on every beat, or when the server tells of a change to these topics. */
export function useBeat(watch: string[], work: () => unknown): void {
  const onBeat = useEffectEvent((topics?: string[]) => void (hasChanged(watch, topics) && work()));
  useEffect(() => {
    onBeat();
    return beats.subscribe(({ topics }) => onBeat(topics));
  }, []);
}

/** The chain's time in unix seconds, ticking. Deadlines go by it, whatever this device's clock says. */
export function useChainNow(everySeconds = 1): number {
  const lead = useRead(['clock'], async (blokaz) => (await getChainTime(blokaz)) - unixNow(), {
    isLive: true,
    staleTime: 2000,
  });
  return useNow(everySeconds) + (lead.data ?? 0);
}

/** A game's, tournament's or duel's id from an address, if it is one. */
export function parseId(text: string | null | undefined): bigint | undefined {
  const digits = /^\s*(\d{1,12})[\s.,)]*$/.exec(text ?? '')?.[1];
  return digits === undefined ? undefined : BigInt(digits);
}
