import type { AnswerOf, InputOf, Refused, Route } from '@blokaz/api';
import * as v from 'valibot';
import { stringify } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { problem, ServerRefusal } from '../errors.ts';

/** Reads time out sooner because a player is waiting. Writes get longer because the server may be waiting on a node. */
const TIMEOUT_MS = { read: 4000, write: 10_000 };

type Server = NonNullable<Blokaz['server']>;

export interface ServerRequest {
  method: string;
  /** What follows `/api/v1/`. */
  path: string;
  /** Values that are `undefined` are left out. */
  query?: object;
  body?: object;
  /** A session's token, from `signIn`. */
  token?: string;
}

/** Fills the route's path parameters from the input, and puts the remaining fields in the query or the body. */
function toRequest({ method, path }: Route, input: object): ServerRequest {
  const rest: Record<string, unknown> = { ...input };
  const filled = path.slice(1).replace(/:(\w+)/g, (_part, name: string) => {
    const value = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return value;
  });
  const place = method === 'post' || method === 'put' ? 'body' : 'query';
  return { method: method.toUpperCase(), path: filled, [place]: rest };
}

function toUrl({ url }: Server, { path, query = {} }: ServerRequest): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${url}/api/v1/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

/** The address of a `get` route, for what is not fetched as JSON: a picture, or a stream. */
export function urlOf<Of extends Route>(server: Server, route: Of, input: InputOf<Of>): string {
  return toUrl(server, toRequest(route, input as object));
}

/** Sends a request and parses the response with a schema, which turns numbers sent as strings back into bigints. */
export async function sendRequest(
  { server }: Pick<Blokaz, 'server'>,
  request: ServerRequest,
  schema: v.GenericSchema,
): Promise<unknown> {
  if (!server) throw new ServerRefusal(problem('no-server'));
  const { method, body, token } = request;
  let refused: Refused;
  try {
    const response = await fetch(toUrl(server, request), {
      method,
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && stringify(body),
      signal: AbortSignal.timeout(body ? TIMEOUT_MS.write : TIMEOUT_MS.read),
    });
    const answer = await response.json();
    if (response.ok) return v.parse(schema, answer);
    // A proxy's own error page is not a refusal by the server.
    if (typeof answer.error?.code !== 'string') throw new Error(`Status ${response.status}`);
    refused = answer.error;
  } catch (cause) {
    throw new ServerRefusal(problem('server-down'), { cause });
  }
  throw new ServerRefusal(refused);
}

/**
 * Calls one of the routes in `api`, with its input and its answer typed. Whatever goes wrong, it throws
 * a `ServerRefusal`: the server's own, or `no-server`, or `server-down`.
 *
 * @param token A session's token, from `signIn`.
 */
export function callServer<Of extends Route>(
  blokaz: Pick<Blokaz, 'server'>,
  route: Of,
  input: InputOf<Of>,
  token?: string,
): Promise<AnswerOf<Of>> {
  return sendRequest(blokaz, { ...toRequest(route, input as object), token }, route.answer);
}
