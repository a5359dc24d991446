import { getBlock } from 'viem/actions';
import type { Blokaz } from './blokaz.ts';

/** The newest block's time in unix seconds, by which every deadline goes. */
export async function getChainTime({ client }: Blokaz): Promise<number> {
  return Number((await getBlock(client)).timestamp);
}
