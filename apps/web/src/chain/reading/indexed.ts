// Reading from the server's index, which the chain stands in for whenever it is missing or behind.
import { askServer, type Blokaz, type Page } from '@blokaz/sdk';
import { getBlockNumber } from 'viem/actions';

interface Fresh {
  block: bigint;
  isLive: boolean;
}

/** The block that the chain had reached when the player last did something. */
let ownBlock = 0n;

/** Call it when an action ends. Until the index has got as far, the chain is read instead. */
export async function markOwnAction({ client, server }: Blokaz): Promise<void> {
  if (server) ownBlock = await getBlockNumber(client, { cacheTime: 0 }).catch(() => ownBlock);
}

/** The index's answer, if it has one that is up to date. */
export async function fromIndex<Answer>(
  blokaz: Blokaz,
  path: string,
  query?: object,
): Promise<Answer | undefined> {
  const answer = await askServer<Answer & Fresh>(blokaz, path, { query }).catch(() => undefined);
  return answer?.isLive && answer.block >= ownBlock ? answer : undefined;
}

/**
 * Reads a list from the index, or else from the chain. The two count their cursors differently, so
 * the index's are negated, and a list goes on where its first page came from.
 */
export async function listIndexed<Item>(
  blokaz: Blokaz,
  [path, query]: [string, object],
  cursor: bigint,
  fromChain: (cursor: bigint) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  if (cursor > 0n) return fromChain(cursor);
  const page = await (cursor === 0n
    ? fromIndex<Page<Item>>(blokaz, path, query)
    : askServer<Page<Item>>(blokaz, path, { query: { ...query, cursor: -cursor } }));
  return page ? { ...page, next: -page.next } : fromChain(cursor);
}
