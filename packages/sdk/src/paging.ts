import type { Page } from './blokaz.ts';

export const PAGE_SIZE = 20;
/** A filtered view looks at this many items a call. */
const SCAN = 500n;
/** How many calls are made together in each round, so one page may pass over 30,500 items. */
const ROUNDS = [1, 10, 25, 25];

type Read<Item> = (cursor: bigint) => Promise<Page<Item>>;

/** Cursors from `first` down, a step apart. A cursor counts the items that are still unread. */
function cursorsFrom(first: bigint, step: bigint, most = Infinity): bigint[] {
  const length = Math.min(most, Math.ceil(Number(first) / Number(step)));
  return Array.from({ length }, (_, index) => first - BigInt(index) * step);
}

/** Reads a filtered list on until a page is full, in a bounded number of calls. */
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

/** Reads every page in turn. Only for a list that nobody but its owner can add to. */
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

/** Like `readAll`, in two rounds. For an unfiltered list, whose pages all have the first one's size. */
export async function readAllAtOnce<Item>(read: Read<Item>): Promise<Item[]> {
  const first = await read(0n);
  const rest = await Promise.all(
    cursorsFrom(first.next, BigInt(first.items.length || 1)).map((cursor) => read(cursor)),
  );
  return [first, ...rest].flatMap(({ items }) => items);
}

/** How far a list has been read, and the places in it, from the oldest, that are worth reading again. */
export interface Bookmark {
  count: number;
  open: number[];
}

/**
 * The items of an unfiltered list that are still open, newest first. With the bookmark from the
 * time before, it reads only those and what is new, as a rule in one round.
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
  // The newest page has moved up by as many items as are new, which may have left a gap below it.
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
