import type { Blokaz, Page } from '@blokaz/sdk';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useBlokaz } from './useRead.ts';

/** A list may take several rounds of calls, so it is read less often than the rest. */
const BEATS = 6;

export interface Listing<Item> {
  queryKey: unknown[];
  /** How many lists to merge, such as one for each of a player's accounts. */
  sources?: number;
  /** The topics whose changes it follows. By default, the players whom its key names. */
  watch?: string[];
  /** With no server, it is read again every so many beats. */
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
    // A cursor for each source, or `null` once it has ended.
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
