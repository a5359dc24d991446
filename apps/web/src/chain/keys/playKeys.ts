import {
  getChainTime,
  getPlayKeys,
  PLAY_KEY_LIFE,
  type Blokaz,
  type FuelOrder,
  type PlayKeyGrant,
} from '@blokaz/sdk';
import type { Address, Hex } from 'viem';
import { appError } from '../appError.ts';
import { playKeys, savePlayKey, type PlayKey } from '../wallets/savedPlayKeys.ts';

/** A play key's life, in seconds. It is a little under the contract's limit, which is counted from a future block. */
export const KEY_LIFE = PLAY_KEY_LIFE - 3600;

/** What a play key is wanted for. */
export type KeyPurpose = Pick<PlayKey, 'player' | 'scope' | 'expiry' | 'label' | 'href'>;

/** The name of the errand that funds a key, alone or as part of a join. Both share it, so only one runs at a time. */
export const fundingErrand = ({ href }: Pick<KeyPurpose, 'href'>): string => `enter:${href}`;

/** This device's key for a player and scope. Emptied keys are skipped, because they are never used again. */
export function findKey(
  { client }: Blokaz,
  keys: PlayKey[],
  player: Address | undefined,
  scope: Hex,
): PlayKey | undefined {
  return keys.findLast(
    (key) =>
      key.chainId === client.chain!.id &&
      key.player === player &&
      key.scope === scope &&
      !key.isEmptied,
  );
}

/** Moves a key that was saved under a placeholder scope, `standIn`, to its real purpose once that is known. */
export function assignKey(
  blokaz: Blokaz,
  standIn: Hex,
  { player, scope, label, href }: KeyPurpose,
): void {
  const key = findKey(blokaz, playKeys.get().keys, player, standIn);
  if (key) savePlayKey({ ...key, scope, label, href });
}

/**
 * Finds or creates this device's key for a purpose, and saves it before any funds can be sent to it.
 *
 * @param funds The wei to send to the key, or the order that buys its fuel.
 */
export async function grantPlayKey(
  blokaz: Blokaz,
  { player, scope, label, href, expiry: wanted }: KeyPurpose,
  funds: bigint | FuelOrder = 0n,
): Promise<PlayKeyGrant> {
  const before = findKey(blokaz, playKeys.get().keys, player, scope);
  const [{ generatePrivateKey, privateKeyToAccount }, now, grants] = await Promise.all([
    import('../wallets/signer.ts'),
    getChainTime(blokaz),
    before ? getPlayKeys(blokaz, player) : [],
  ]);
  // Never reuse a revoked or expired key: it may have been revoked because it was stolen.
  const isDead = grants.some(
    ({ key, revoked, expiry }) => key === before?.address && (revoked || expiry <= now),
  );
  const privateKey = before && !isDead ? before.privateKey : generatePrivateKey();
  const { address } = privateKeyToAccount(privateKey);
  const expiry = Math.min(wanted, now + KEY_LIFE);
  const chainId = blokaz.client.chain!.id;
  const [value, isFuelled] = typeof funds === 'bigint' ? [funds, before?.isFuelled] : [0n, true];
  const isSaved = savePlayKey({
    player,
    scope,
    label,
    href,
    expiry,
    privateKey,
    address,
    chainId,
    isEmptied: false,
    isFuelled,
  });
  // Losing an unsaved key matters only if it holds funds. An empty one can be made again.
  if (!isSaved && funds !== 0n) {
    throw appError('cannot-save.play-key');
  }
  return { key: address, scope, expiry, value };
}
