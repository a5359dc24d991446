import { createClient } from '@farcaster/quick-auth';
import { refusal } from '../http/refusal.ts';
import type { Settings } from '../settings.ts';

/** The `jose` error codes which mean that the token is invalid, rather than that the key server has failed. */
const BAD_TOKEN = /^ERR_(JWS_|JWT_|JOSE_(ALG|NOT)|JWKS_NO_MATCHING)/;

/** The Farcaster account that a Quick Auth token was issued to, for this site. */
export async function readQuickAuth({ quickAuth }: Settings, token: string): Promise<number> {
  const { origin, domain } = quickAuth;
  if (!origin) throw refusal('farcaster-down.no-sign-in');
  try {
    return Number((await createClient({ origin }).verifyJwt({ token, domain })).sub);
  } catch (error) {
    const { name, code = '' } = error as { name: string; code?: string };
    throw name.includes('InvalidToken') || BAD_TOKEN.test(code)
      ? refusal('bad-signature.farcaster', { domain })
      : refusal('farcaster-down.sign-in');
  }
}
