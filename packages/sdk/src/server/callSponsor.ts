import type { AnswerOf, InputOf, Route } from '@blokaz/api';
import { withTimeout } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { problem, ServerRefusal } from '../errors.ts';
import { callServer } from './callServer.ts';

const TOKEN_TIMEOUT_MS = 1000;

/** Calls one of the sponsor's routes. A Farcaster token earns a larger quota, so it is sent if it arrives in time. */
export async function callSponsor<Of extends Route>(
  blokaz: Blokaz,
  route: Of,
  input: InputOf<Of>,
): Promise<AnswerOf<Of>> {
  if (!blokaz.server) throw new ServerRefusal(problem('no-sponsor'));
  const { getToken } = blokaz.server;
  const token =
    getToken && (await withTimeout(getToken, { timeout: TOKEN_TIMEOUT_MS }).catch(() => undefined));
  return callServer(blokaz, route, input, token).catch((refusal: ServerRefusal) => {
    if (refusal.code !== 'server-down') throw refusal;
    throw new ServerRefusal(problem('server-down.sponsor'), { cause: refusal });
  });
}
