import { stringify, withTimeout } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { ServerRefusal } from '../errors.ts';

/** A player waits on a read, and a write may itself wait on a node. */
const TIMEOUT_MS = { read: 4000, write: 10_000, token: 1000 };
/** The fields that hold a bigint, which the server sends as text. */
const BIG =
  /^(id|next|block|amount|deal|contest|stake|prize|prizePool|entryFee|sponsorship|\w+(Id|Block))$/;

export interface Refused {
  code: string;
  message: string;
  until?: number;
}

export interface Asking {
  /** By default it is `GET`, or `POST` if there is a body. */
  method?: 'PUT' | 'DELETE';
  /** What is `undefined` is left out. */
  query?: object;
  body?: object;
  /** A session's token, from `signIn`. */
  token?: string;
}

export const toRefusal = ({ code, message, until }: Refused): ServerRefusal =>
  new ServerRefusal(code, message, { until });

function toBig(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toBig);
  return typeof value === 'string' && /^\d+$/.test(value) ? BigInt(value) : value;
}

/**
 * Calls any route under `/api/v1`, as `/api/v1/openapi.json` describes them. Whatever goes wrong, it
 * throws a `ServerRefusal`: the server's own, or `no-server`, or `server-down`.
 */
export async function askServer<Answer>(
  { server }: Pick<Blokaz, 'server'>,
  path: string,
  { body, method, query = {}, token }: Asking = {},
): Promise<Answer> {
  if (!server) throw new ServerRefusal('no-server', 'This site has no server.');
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : '';
  let refused: Refused;
  try {
    const response = await fetch(`${server.url}/api/v1/${path}${search}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && stringify(body),
      signal: AbortSignal.timeout(body ? TIMEOUT_MS.write : TIMEOUT_MS.read),
    });
    const answer = JSON.parse(await response.text(), (name, value) =>
      BIG.test(name) ? toBig(value) : value,
    );
    if (response.ok) return answer;
    // A proxy's own error page is not the server's word.
    if (typeof answer.error?.code !== 'string') throw new Error(`Status ${response.status}`);
    refused = answer.error;
  } catch (cause) {
    throw new ServerRefusal('server-down', 'Blokaz’s server is not answering.', { cause });
  }
  throw toRefusal(refused);
}

/** Asks the sponsor, with a Farcaster token if one comes quickly: it takes a request with none too. */
export async function askSponsor<Answer>(
  blokaz: Blokaz,
  path: string,
  asking: Asking,
): Promise<Answer> {
  if (!blokaz.server)
    throw new ServerRefusal('no-sponsor', 'This site has no sponsor to pay network fees.');
  const { getToken } = blokaz.server;
  const token =
    getToken && (await withTimeout(getToken, { timeout: TIMEOUT_MS.token }).catch(() => undefined));
  return askServer<Answer>(blokaz, path, { ...asking, token }).catch((refusal: ServerRefusal) => {
    if (refusal.code !== 'server-down') throw refusal;
    const message = 'The sponsor that pays network fees is not answering.';
    throw new ServerRefusal(refusal.code, message, { cause: refusal });
  });
}
