/** A statement takes at most 65,535 values, and PGlite half as many. */
const SIZE = 1000;

/** Runs a query on a long list, a part at a time, and gives all its rows. It does nothing for none. */
export async function inBatches<Item, Row>(
  items: Iterable<Item>,
  run: (some: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const all = [...items];
  const rows = [] as Row[];
  for (let from = 0; from < all.length; from += SIZE) {
    for (const row of await run(all.slice(from, from + SIZE))) rows.push(row);
  }
  return rows;
}

/** The same, for a statement that gives no rows. */
export async function forBatches<Item>(
  items: Iterable<Item>,
  run: (some: Item[]) => Promise<unknown>,
): Promise<void> {
  await inBatches(items, (some) => run(some).then(() => []));
}
