import type { Index } from './follow.ts';

/** How far the index has got. Call it before reading, so that an answer is never older than it says. */
export function freshnessOf(index: Index): { block: bigint; isLive: boolean } {
  const { block, isLive } = index.status();
  return { block: block < 0n ? 0n : block, isLive };
}

/** Makes a page of rows, newest first. Ask for one row more than `limit`: its id is the next cursor. */
export function toPage<Row extends { id: bigint }>(
  rows: Row[],
  limit: number,
): { items: Row[]; next: bigint } {
  return { items: rows.slice(0, limit), next: rows[limit]?.id ?? 0n };
}

/** Like `toPage`, for rows in any other order. Here the cursor is an offset: the number of rows already read. */
export function toSortedPage<Row>(
  rows: Row[],
  { cursor = 0n, limit }: { cursor?: bigint; limit: number },
): { items: Row[]; next: bigint } {
  return { items: rows.slice(0, limit), next: rows.length > limit ? cursor + BigInt(limit) : 0n };
}
