import type { AnswerOf, CheckedInputOf, Route } from '@blokaz/api';
import type { IncomingMessage } from 'node:http';
import type { Address } from 'viem';

interface Asker {
  request: IncomingMessage;
  /** Who is signed in, on a route that `needsSignIn`. */
  player: Address;
}

export interface Handler {
  route: Route;
  run(input: unknown, asker: Asker): Promise<unknown>;
}

/** Says how to answer one of the routes in `@blokaz/api`. Its input has been checked. A `Response` is sent as it is. */
export function handle<Of extends Route>(
  route: Of,
  run: (input: CheckedInputOf<Of>, asker: Asker) => Promise<AnswerOf<Of> | Response>,
): Handler {
  return { route, run };
}
