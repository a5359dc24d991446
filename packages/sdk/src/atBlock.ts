import { createClient, custom, toHex } from 'viem';
import type { Blokaz } from './blokaz.ts';

/** Pins reads to one block, so that several of them cannot be answered from different blocks. */
export function atBlock(blokaz: Blokaz, block: bigint): Blokaz {
  const request = ({ method, params }: { method: string; params?: unknown[] }): Promise<unknown> =>
    blokaz.client.request({
      method,
      params: params?.map((param) => (param === 'latest' ? toHex(block) : param)),
    } as never);
  const transport = custom({ request }, { retryCount: 0 });
  return { ...blokaz, client: createClient({ chain: blokaz.client.chain, transport }) };
}
