import type { Blokaz, Page } from '@blokaz/sdk';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useBlokaz } from './useRead.ts';

/** A list may take several RPC round trips, so by default it is refetched only on every sixth poll. */
const BEATS = 6;

export interface Listing<Item> {
  queryKey: unknown[];
  /** How many lists to merge, such as one for each of a player's accounts. */
  sources?: number;
  /** Refetch when one of these topics changes. The default is the players whose addresses are in `queryKey`. */
  watch?: string[];
  /** When no server pushes changes, refetch once in this many polls. */
  beats?: number;
  read(blokaz: Blokaz, cursor: bigint, source: number): Promise<Page<Item>>;
}

/** A list, read a page at a time as the player asks for more. */
export function usePages<Item>({
  queryKey,
  sources = 1,
  watch,
  beats = BEATS,
  read,
}: Listing<Item>): UseInfiniteQueryResult<Item[]> {
  const blokaz = useBlokaz();
  return useInfiniteQuery({
    queryKey: ['pages', ...queryKey],
    // A cursor for each source, or `null` once that source has no more pages.
    initialPageParam: Array<bigint | null>(sources).fill(0n),
    queryFn: ({ pageParam }) =>
      Promise.all(
        pageParam.map((cursor, source) => (cursor === null ? null : read(blokaz, cursor, source))),
      ),
    getNextPageParam: (last) =>
      last.some((page) => page?.next) ? last.map((page) => page?.next || null) : undefined,
    select: ({ pages }) => pages.flat().flatMap((page) => page?.items ?? []),
    meta: { beats, watch },
    staleTime: 0,
  });
}
