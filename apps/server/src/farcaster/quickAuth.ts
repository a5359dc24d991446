import { createClient } from '@farcaster/quick-auth';
import { Refusal } from '../http/refusal.ts';
import type { Settings } from '../settings.ts';

/** The codes by which `jose` blames a token, and not the server that has the keys. */
const BAD_TOKEN = /^ERR_(JWS_|JWT_|JOSE_(ALG|NOT)|JWKS_NO_MATCHING)/;

/** The Farcaster account that a Quick Auth token was issued to, for this site. */
export async function readQuickAuth({ quickAuth }: Settings, token: string): Promise<number> {
  const { origin, domain } = quickAuth;
  if (!origin) throw new Refusal('farcaster-down', 'This server has no Farcaster sign-in.');
  try {
    return Number((await createClient({ origin }).verifyJwt({ token, domain })).sub);
  } catch (error) {
    const { name, code = '' } = error as { name: string; code?: string };
    throw name.includes('InvalidToken') || BAD_TOKEN.test(code)
      ? new Refusal('bad-signature', `That is not a live Farcaster sign-in for ${domain}.`)
      : new Refusal('farcaster-down', 'Farcaster’s sign-in is not answering.');
  }
}
