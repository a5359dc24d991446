import { getBlock } from 'viem/actions';
import type { Blokaz } from './blokaz.ts';

/** The latest block's timestamp in unix seconds. Every deadline is measured against this time. */
export async function getChainTime({ client }: Blokaz): Promise<number> {
  return Number((await getBlock(client)).timestamp);
}
