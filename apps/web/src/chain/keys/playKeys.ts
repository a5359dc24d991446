import {
  getChainTime,
  getPlayKeys,
  PLAY_KEY_LIFE,
  playKeyScope,
  type Blokaz,
  type FuelOrder,
  type PlayKeyGrant,
} from '@blokaz/sdk';
import type { Address, Hex } from 'viem';
import { appError } from '../appError.ts';
import { playKeys, savePlayKey, type PlayKey } from '../wallets/savedPlayKeys.ts';

/** A little under the contract's limit, which counts from a block that is yet to come. */
export const KEY_LIFE = PLAY_KEY_LIFE - 3600;

/** What a play key is wanted for. */
export type KeyPurpose = Pick<PlayKey, 'player' | 'scope' | 'expiry' | 'label' | 'href'>;

export function rankedKeyPurpose({ addresses }: Blokaz, player: Address): KeyPurpose {
  const scope = playKeyScope(addresses.BlokzGame, 0n);
  return { player, scope, expiry: Infinity, label: 'Ranked', href: '/ranked' };
}

/** Names the errand that funds a key, alone or along with a join, so that there is one at a time. */
export const fundingErrand = ({ href }: Pick<KeyPurpose, 'href'>): string => `enter:${href}`;

/** This device's key for a purpose. One that has been emptied is never used again. */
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

/** Gives the key that was saved under a stand-in for its scope the purpose that it turned out to have. */
export function assignKey(
  blokaz: Blokaz,
  standIn: Hex,
  { player, scope, label, href }: KeyPurpose,
): void {
  const key = findKey(blokaz, playKeys.get().keys, player, standIn);
  if (key) savePlayKey({ ...key, scope, label, href });
}

/**
 * Makes this device's key for a purpose, or finds it again, and saves it before anything can fund it.
 *
 * @param funds The wei that it is to be sent, or the order that buys its fuel.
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
  // A key may have been revoked because it was stolen, so it is never brought back.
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
  // One that holds nothing can be lost with the page, and made again.
  if (!isSaved && funds !== 0n) {
    throw appError('cannot-save.play-key');
  }
  return { key: address, scope, expiry, value };
}
