/** Items in a batch. A Postgres statement takes at most 65,535 parameters, and PGlite half as many. */
const SIZE = 1000;

/** Runs a query over a long list in batches, and returns all the rows. An empty list runs no query. */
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

/** Like `inBatches`, for a statement that returns no rows. */
export async function forBatches<Item>(
  items: Iterable<Item>,
  run: (some: Item[]) => Promise<unknown>,
): Promise<void> {
  await inBatches(items, (some) => run(some).then(() => []));
}
