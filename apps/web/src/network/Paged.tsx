import type { Blokaz, Page } from '@blokaz/sdk';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Loaded } from './Loaded.tsx';
import { useBlokaz } from './useRead.ts';

/** A list may take several rounds of calls, so it is read less often than the rest. */
const BEATS = 6;

interface PagedProps<Item> {
  label: string;
  queryKey: unknown[];
  /** How many lists to merge, such as one for each of a player's accounts. */
  sources?: number;
  read(blokaz: Blokaz, cursor: bigint, source: number): Promise<Page<Item>>;
  empty: ReactNode;
  className?: string;
  children(item: Item): ReactNode;
}

/** A list from the chain, read a page at a time as the player asks for more. */
export function Paged<Item extends { id: bigint }>({
  label,
  queryKey,
  sources = 1,
  read,
  empty,
  className = 'grid grid-cols-1 gap-1.5',
  children,
}: PagedProps<Item>): ReactNode {
  const blokaz = useBlokaz();
  const query = useInfiniteQuery({
    queryKey: ['pages', ...queryKey],
    // A cursor for each source, or `null` once it has ended.
    initialPageParam: Array<bigint | null>(sources).fill(0n),
    queryFn: ({ pageParam }) =>
      Promise.all(
        pageParam.map((cursor, source) => (cursor === null ? null : read(blokaz, cursor, source))),
      ),
    getNextPageParam: (last) =>
      last.some((page) => page?.next) ? last.map((page) => page?.next || null) : undefined,
    select({ pages }) {
      const items = pages.flat().flatMap((page) => page?.items ?? []);
      return sources > 1 ? items.toSorted((a, b) => Number(b.id - a.id)) : items;
    },
    meta: { beats: BEATS },
    staleTime: 0,
  });
  return (
    <Loaded query={query}>
      {(items) => (
        <>
          {items.length === 0 ? (
            query.hasNextPage ? (
              <p className="text-center text-muted">
                None of the newest belongs here. Older ones may.
              </p>
            ) : (
              empty
            )
          ) : (
            <ul aria-label={label} className={className}>
              {items.map((item) => (
                <li key={item.id}>{children(item)}</li>
              ))}
            </ul>
          )}
          {query.hasNextPage && (
            <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
              Show more
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
