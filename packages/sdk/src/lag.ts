// A public RPC is many nodes behind one address, and one of them can be a few blocks behind the rest. So an answer
// that says "nothing has happened" may just be stale. This file holds the shared rule for retrying such reads.
import type { Blokaz } from './blokaz.ts';

/** We assume that a node is at most this many blocks behind, so an answer that persists for longer is trusted. */
export const LAG_BLOCKS = 4;
const READS_A_BLOCK = 2;

/** The milliseconds in this many blocks of the deployment's chain. */
export function blocksToMs({ client }: Pick<Blokaz, 'client'>, count: number): number {
  return count * (client.chain?.blockTime ?? 1000);
}

/**
 * Reads, and retries for as long as `mayBeStale` says that the answer could have come from a lagging node. After
 * `lagBlocks` it returns that answer anyway.
 */
export async function readPastLag<Answer>(
  blokaz: Pick<Blokaz, 'client'>,
  read: () => Promise<Answer>,
  mayBeStale: (answer: Answer) => boolean,
  lagBlocks = LAG_BLOCKS,
): Promise<Answer> {
  for (let reads = 1; ; reads++) {
    const answer = await read();
    if (reads > lagBlocks * READS_A_BLOCK || !mayBeStale(answer)) return answer;
    await new Promise((resolve) => setTimeout(resolve, blocksToMs(blokaz, 1 / READS_A_BLOCK)));
  }
}
