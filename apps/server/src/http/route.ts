import type { IncomingMessage } from 'node:http';
import type * as v from 'valibot';
import type { Address } from 'viem';

interface Asker {
  request: IncomingMessage;
  /** Who is signed in, on a route that `needsSignIn`. */
  player: Address;
}

/** One route under `/api/v1`. Its schemas check what comes in, type what goes out, and describe both. */
export interface Route<Input = unknown, Answer = unknown> {
  method: 'get' | 'post' | 'put' | 'delete';
  /** Such as `/games/:id`. */
  path: string;
  summary: string;
  /** One object, for the path's parts with the query of a `get` or `delete`, or with any other's JSON body. */
  input: v.GenericSchema<unknown, Input>;
  answer: v.GenericSchema<unknown, Answer>;
  status?: 200 | 202;
  /** `wallet` refuses a session that a play key opened, and `operator` also anyone who is not in `OPERATORS`. */
  needsSignIn?: true | 'wallet' | 'operator';
  /** Requests a minute from one IP address, where that differs from `RATE_LIMIT`. */
  perMinute?: number;
  /** The most that its body may hold, where that is more than usual. */
  mostBytes?: number;
  /** A `Response` is sent as it is. */
  handle(input: Input, asker: Asker): Promise<NoInfer<Answer> | Response>;
}

/** Ties a handler's types to its schemas. */
export const route = <Input, Answer>(spec: Route<Input, Answer>): Route => spec;
