import type { AnswerOf, CheckedInputOf, Route } from '@blokaz/api';
import type { IncomingMessage } from 'node:http';
import type { Address } from 'viem';
import type { Store } from './limits.ts';

interface Asker {
  request: IncomingMessage;
  /** Their IP address, as `findNetwork` gives it. */
  network: string;
  /** Call it before storing anything whose size depends on the input. */
  store: Store;
  /** Who is signed in, on a route that `needsSignIn`. */
  player: Address;
}

export interface Handler {
  route: Route;
  run(input: unknown, asker: Asker): Promise<unknown>;
}

/**
 * Makes the handler for a route of `@blokaz/api`. `run` gets validated input. Its result is sent as JSON, unless it
 * is a `Response`, which is sent as it is.
 */
export function handle<Of extends Route>(
  route: Of,
  run: (input: CheckedInputOf<Of>, asker: Asker) => Promise<AnswerOf<Of> | Response>,
): Handler {
  return { route, run };
}
