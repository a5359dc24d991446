import { stringify, withTimeout } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { ServerRefusal } from '../errors.ts';

/** A player waits on a read, and a write may itself wait on a node. */
const TIMEOUT_MS = { read: 4000, write: 10_000, token: 1000 };

export interface Refused {
  code: string;
  message: string;
  until?: number;
}

export const toRefusal = ({ code, message, until }: Refused): ServerRefusal =>
  new ServerRefusal(code, message, { until });

const absent = (): ServerRefusal =>
  new ServerRefusal('no-sponsor', 'This site has no sponsor to pay network fees.');

/** The server takes a request with no token too, so a sign-in that fails or hangs holds nothing up. */
function findToken({
  getToken,
}: NonNullable<Blokaz['server']>): Promise<string | undefined> | undefined {
  if (!getToken) return undefined;
  return withTimeout(getToken, { timeout: TIMEOUT_MS.token }).catch(() => undefined);
}

/**
 * Gets a route under `/api/v1`, or posts to it if there is a body. Whatever goes wrong, it throws a
 * `ServerRefusal`: the server's own, or one that says that there is no server or no answer.
 */
export async function askServer<Answer>(
  { server }: Blokaz,
  path: string,
  body?: object,
): Promise<Answer> {
  if (!server) throw absent();
  let refused: Refused;
  try {
    const token = await findToken(server);
    const response = await fetch(`${server.url}/api/v1/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && stringify(body),
      signal: AbortSignal.timeout(body ? TIMEOUT_MS.write : TIMEOUT_MS.read),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    // A proxy's own error page is not the server's word.
    if (typeof answer.error?.code !== 'string') throw new Error(`Status ${response.status}`);
    refused = answer.error;
  } catch (cause) {
    throw new ServerRefusal('server-down', 'The sponsor that pays network fees is not answering.', {
      cause,
    });
  }
  throw toRefusal(refused);
}
