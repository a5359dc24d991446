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
  read(blokaz: Blokaz, cursor: bigint): Promise<Page<Item>>;
  empty: ReactNode;
  className?: string;
  children(item: Item): ReactNode;
}

/** A list from the chain, read a page at a time as the player asks for more. */
export function Paged<Item extends { id: bigint }>({
  label,
  queryKey,
  read,
  empty,
  className = 'grid grid-cols-1 gap-1.5',
  children,
}: PagedProps<Item>): ReactNode {
  const blokaz = useBlokaz();
  const query = useInfiniteQuery({
    queryKey: ['pages', ...queryKey],
    queryFn: ({ pageParam }) => read(blokaz, pageParam),
    initialPageParam: 0n,
    getNextPageParam: ({ next }) => next || undefined,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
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
