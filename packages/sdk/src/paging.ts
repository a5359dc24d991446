import type { Page } from './blokaz.ts';

export const PAGE_SIZE = 20;
/** How many items a contract's filtered list view scans in one call. */
const SCAN = 500n;
/** How many parallel calls each round makes. In all, filling one page scans at most 30,500 items. */
const ROUNDS = [1, 10, 25, 25];

type Read<Item> = (cursor: bigint) => Promise<Page<Item>>;

/** Cursors from `first` downwards, `step` apart. A cursor is the number of items that are still unread. */
function cursorsFrom(first: bigint, step: bigint, most = Infinity): bigint[] {
  const length = Math.min(most, Math.ceil(Number(first) / Number(step)));
  return Array.from({ length }, (_, index) => first - BigInt(index) * step);
}

/** Keeps reading a filtered list until a page is full or the list ends, in a bounded number of calls. */
export async function fillPage<Item>(
  cursor: bigint,
  read: (cursor: bigint, limit: bigint) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  for (const calls of ROUNDS) {
    const cursors = calls === 1 ? [cursor] : cursorsFrom(cursor, SCAN, calls);
    const limit = BigInt(PAGE_SIZE - items.length);
    for (const page of await Promise.all(cursors.map((from) => read(from, limit)))) {
      items.push(...page.items);
      cursor = page.next;
      if (cursor === 0n || items.length >= PAGE_SIZE) return { items, next: cursor };
    }
  }
  return { items, next: cursor };
}

/** Reads every page in turn. Use it only for a list that nobody but its owner can add to, as there is no limit. */
export async function readAll<Item>(read: Read<Item>): Promise<Item[]> {
  const items: Item[] = [];
  let cursor = 0n;
  do {
    const page = await read(cursor);
    items.push(...page.items);
    cursor = page.next;
  } while (cursor !== 0n);
  return items;
}

/**
 * Like `readAll`, but reads all pages after the first in parallel. Use it only for an unfiltered list, whose pages
 * are all the size of the first.
 */
export async function readAllAtOnce<Item>(read: Read<Item>): Promise<Item[]> {
  const first = await read(0n);
  const rest = await Promise.all(
    cursorsFrom(first.next, BigInt(first.items.length || 1)).map((cursor) => read(cursor)),
  );
  return [first, ...rest].flatMap(({ items }) => items);
}

/** How many items a list had when it was last read, and the positions (0 is the oldest) that need reading again. */
export interface Bookmark {
  count: number;
  open: number[];
}

/**
 * The items of an unfiltered list that are still open, newest first. Given the bookmark from the previous call, it
 * reads only the items that were open then and any new ones, usually in one round of reads.
 */
export async function readOpen<Item>(
  { count, open }: Bookmark,
  read: Read<Item>,
  isOpen: (item: Item) => boolean | Promise<boolean>,
): Promise<{ items: Item[]; bookmark: Bookmark }> {
  const cursors = [0n];
  let covered = count - PAGE_SIZE;
  for (const place of open.toSorted((a, b) => b - a)) {
    if (place >= covered) continue;
    cursors.push(BigInt(place + 1));
    covered = place + 1 - PAGE_SIZE;
  }
  const pages = await Promise.all(cursors.map((cursor) => read(cursor)));
  const { next, items: newest } = pages[0]!;
  // New items push older ones off the newest page, so there may be a gap below it that still needs reading.
  const unread = Math.min(count, ...open.filter((place) => place >= count - PAGE_SIZE));
  const gap = cursorsFrom(next, BigInt(PAGE_SIZE)).filter((cursor) => cursor > unread);
  pages.push(...(await Promise.all(gap.map((cursor) => read(cursor)))));

  const byPlace = new Map(
    pages.flatMap((page) =>
      page.items.map((item, index) => [Number(page.next) + page.items.length - 1 - index, item]),
    ),
  );
  const found: [number, Item][] = [];
  for (const entry of [...byPlace].sort(([a], [b]) => b - a)) {
    if (await isOpen(entry[1])) found.push(entry);
  }
  return {
    items: found.map(([, item]) => item),
    bookmark: { count: Number(next) + newest.length, open: found.map(([place]) => place) },
  };
}
