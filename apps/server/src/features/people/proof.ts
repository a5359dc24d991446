import { describeSignIn, getChainTime, getPlayKeys, PROFILE_SCOPE } from '@blokaz/sdk';
import { hashTypedData, recoverAddress, type Address, type Hash, type Hex } from 'viem';
import { verifyHash } from 'viem/actions';
import type { Deployment } from '../../deployment.ts';
import { Refusal } from '../../http/refusal.ts';
import { now } from '../../context.ts';
import { FRESH_SECONDS, KEY_SESSION_SECONDS } from './sessions.ts';

/** How far the clocks of two instances may differ. */
const SKEW_SECONDS = 60;

interface Signed {
  issuedAt: number;
  nonce: Hex;
  signature: Hex;
  key?: Address;
}

/** Checks a signed sign-in message, and says what kind of session it earns. */
export async function checkSigned(
  chain: Deployment,
  player: Address,
  { issuedAt, nonce, signature, key }: Signed,
): Promise<{ proof: Hash; isLimited: boolean; seconds?: number }> {
  if (issuedAt < now() - FRESH_SECONDS || issuedAt > now() + SKEW_SECONDS)
    throw new Refusal(
      'expired',
      `A sign-in must be sent within ${FRESH_SECONDS / 60} minutes of its time. Try again.`,
    );
  const { chainId, addresses, client } = chain;
  const hash = hashTypedData(
    describeSignIn({ player, issuedAt, nonce }, { chainId, game: addresses.BlokzGame }),
  );
  const isSigned =
    (await recoverAddress({ hash, signature }).catch(() => undefined)) === (key ?? player) ||
    (!key && (await verifyHash(client, { address: player, hash, signature })));
  if (!isSigned)
    throw new Refusal(
      'bad-signature',
      `That is not the ${key ? 'key' : 'player'}’s signature for this deployment.`,
    );
  if (!key) return { proof: hash, isLimited: false };

  const [grants, time] = await Promise.all([getPlayKeys(chain, player), getChainTime(chain)]);
  const grant = grants.find((found) => found.key === key && !found.revoked && found.expiry > time);
  if (!grant)
    throw new Refusal('bad-signature', 'That key is not one of the player’s live play keys.');
  return { proof: hash, isLimited: grant.scope !== PROFILE_SCOPE, seconds: KEY_SESSION_SECONDS };
}
