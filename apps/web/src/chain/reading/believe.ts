import type { Blokaz } from '@blokaz/sdk';

const LOOKS = 8;
const BLOCKS_APART = 0.5;

export function blockMs({ client }: Blokaz): number {
  return client.chain?.blockTime ?? 1000;
}

/** Reads, but takes an answer that a lagging node could have given only if it stands for a few blocks. */
export async function believe<T>(
  blokaz: Blokaz,
  read: () => Promise<T>,
  isDoubtful: (answer: T) => boolean,
): Promise<T> {
  for (let looks = 1; ; looks++) {
    const answer = await read();
    if (looks === LOOKS || !isDoubtful(answer)) return answer;
    await new Promise((resolve) => setTimeout(resolve, BLOCKS_APART * blockMs(blokaz)));
  }
}
