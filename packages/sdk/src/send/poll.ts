import type { Blokaz } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';

/** Asks until the answer is truthy or the time is up. A failed read only means "not yet". */
export async function poll<T>(
  { client }: Pick<Blokaz, 'client'>,
  ms: number,
  ask: () => Promise<T>,
): Promise<T | undefined> {
  const start = Date.now();
  for (;;) {
    const answer = await ask().catch(() => undefined);
    const waited = Date.now() - start;
    if (answer || waited >= ms) return answer;
    // Quick while it is likely to land, and then gentle on a rate-limited RPC.
    await new Promise((resolve) =>
      setTimeout(resolve, Math.max(client.pollingInterval, waited / 10)),
    );
  }
}

export function timeout(): BlokazError {
  return new BlokazError('timeout', 'The network has not confirmed this yet. It may still arrive.');
}
