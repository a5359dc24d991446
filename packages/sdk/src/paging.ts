import type { Page } from './blokaz.ts';

export const PAGE_SIZE = 20;
/** A filtered view looks at 500 items a call, so one page may pass over 2,000. */
const MAX_CALLS = 4;

/** Reads a filtered list on until a page is full, in a bounded number of calls. */
export async function fillPage<Item>(
  cursor: bigint,
  read: (cursor: bigint, limit: bigint) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  for (let calls = 1; ; calls++) {
    const page = await read(cursor, BigInt(PAGE_SIZE - items.length));
    items.push(...page.items);
    cursor = page.next;
    if (cursor === 0n || items.length === PAGE_SIZE || calls === MAX_CALLS)
      return { items, next: cursor };
  }
}

/** Reads every page. Only for a list that nobody but its owner can add to. */
export async function readAll<Item>(
  read: (cursor: bigint) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor = 0n;
  do {
    const page = await read(cursor);
    items.push(...page.items);
    cursor = page.next;
  } while (cursor !== 0n);
  return items;
}
