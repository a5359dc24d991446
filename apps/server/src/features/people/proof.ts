import { describeSignIn, getChainTime, getPlayKeys, PROFILE_SCOPE } from '@blokaz/sdk';
import { hashTypedData, recoverAddress, type Address, type Hash, type Hex } from 'viem';
import { verifyHash } from 'viem/actions';
import type { Deployment } from '../../deployment.ts';
import { refusal } from '../../http/refusal.ts';
import { now } from '../../services.ts';
import { FRESH_SECONDS, KEY_SESSION_SECONDS } from './sessions.ts';

/** How far the clocks of two instances may differ. */
const SKEW_SECONDS = 60;

interface Signed {
  issuedAt: number;
  nonce: Hex;
  signature: Hex;
  key?: Address;
}

/** Verifies a signed sign-in message, and returns the kind and length of session that it allows. */
export async function checkSigned(
  chain: Deployment,
  player: Address,
  { issuedAt, nonce, signature, key }: Signed,
): Promise<{ proof: Hash; isLimited: boolean; seconds?: number }> {
  if (issuedAt < now() - FRESH_SECONDS || issuedAt > now() + SKEW_SECONDS)
    throw refusal('expired.sign-in', { minutes: FRESH_SECONDS / 60 });
  const { chainId, addresses, client } = chain;
  const hash = hashTypedData(
    describeSignIn({ player, issuedAt, nonce }, { chainId, game: addresses.BlokzGame }),
  );
  const isSigned =
    (await recoverAddress({ hash, signature }).catch(() => undefined)) === (key ?? player) ||
    (!key && (await verifyHash(client, { address: player, hash, signature })));
  if (!isSigned) throw refusal(key ? 'bad-signature.key' : 'bad-signature.player');
  if (!key) return { proof: hash, isLimited: false };

  const [grants, time] = await Promise.all([getPlayKeys(chain, player), getChainTime(chain)]);
  const grant = grants.find((found) => found.key === key && !found.revoked && found.expiry > time);
  if (!grant) throw refusal('bad-signature.dead-key');
  return { proof: hash, isLimited: grant.scope !== PROFILE_SCOPE, seconds: KEY_SESSION_SECONDS };
}
