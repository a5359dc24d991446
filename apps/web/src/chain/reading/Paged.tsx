import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { Loaded } from './Loaded.tsx';
import { usePages, type Listing } from './usePages.ts';

interface PagedProps<Item> extends Listing<Item> {
  label: string;
  empty: ReactNode;
  className?: string;
  children(item: Item): ReactNode;
}

/** Newest first. Two of a person's accounts can both have a part in one thing, which is then listed once. */
function merge<Item extends { id: bigint }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()].sort((a, b) =>
    Number(b.id - a.id),
  );
}

export function ShowMore({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  return (
    query.hasNextPage && (
      <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
        {t('Show more')}
      </Button>
    )
  );
}

/** A paged list of items with ids. Items from several sources are merged, newest first. */
export function Paged<Item extends { id: bigint }>({
  label,
  empty,
  className = 'grid grid-cols-1 gap-1.5',
  children,
  ...listing
}: PagedProps<Item>): ReactNode {
  const query = usePages(listing);
  const isMerged = (listing.sources ?? 1) > 1;
  return (
    <Loaded query={query}>
      {(items) => (
        <>
          {items.length === 0 ? (
            query.hasNextPage ? (
              <p className="text-center text-muted">
                {t('Nothing found yet. Show more to search older ones.')}
              </p>
            ) : (
              empty
            )
          ) : (
            <ul aria-label={label} className={className}>
              {(isMerged ? merge(items) : items).map((item) => (
                <li key={item.id}>{children(item)}</li>
              ))}
            </ul>
          )}
          <ShowMore query={query} />
        </>
      )}
    </Loaded>
  );
}
