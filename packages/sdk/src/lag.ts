// A public RPC is many nodes behind one address, and one of them can be a few blocks behind the rest.
// So an answer that says "nothing has happened" may only be old. This is the one rule for that.
import type { Blokaz } from './blokaz.ts';

/** A node is taken to be at most this many blocks behind. An answer that stands for longer is believed. */
export const LAG_BLOCKS = 4;
const READS_A_BLOCK = 2;

/** The milliseconds in this many blocks of the deployment's chain. */
export function blocksToMs({ client }: Pick<Blokaz, 'client'>, count: number): number {
  return count * (client.chain?.blockTime ?? 1000);
}

/**
 * Reads, and reads again for as long as the answer is one that a lagging node could have given.
 * After `lagBlocks` it gives that answer anyway.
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
