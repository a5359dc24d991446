import * as sdk from '@blokaz/sdk';
import { getBalance, getBlock, getGasPrice } from 'viem/actions';
import { assignKey, fundingErrand } from '../../chain/keys/playKeys.ts';
import { duelKeyPurpose, NEW_DUEL_HREF } from '../../chain/keys/purposes.ts';
import { isUnderWay, type Errand, type Errands } from '../../chain/sending/errands.ts';
import { findKeyWallet } from '../../chain/wallets/keyWallet.ts';
import {
  forgetPlayKey,
  playKeys,
  savePlayKey,
  type PlayKey,
} from '../../chain/wallets/savedPlayKeys.ts';
import { toast } from '../../platform/toasts.ts';
import { t } from '../../platform/words.ts';
import { readUse, type Use } from './keyUse.ts';

/** A key is kept this long after it expires, in case a transaction that funds it is still pending. */
const KEEP_SECONDS = 86_400;

/** Returns a key's leftover CELO to its player, except for `keep` wei. If it keeps none, it is never used again. */
export async function returnFees(
  blokaz: sdk.Blokaz,
  errands: Errands,
  key: PlayKey,
  keep?: bigint,
): Promise<Errand> {
  const end = await errands.run(`${key.player}:sweep:${key.address}`, undefined, async (options) =>
    sdk.sweepPlayKey(blokaz, (await findKeyWallet(blokaz, key.address))!, {
      to: key.player,
      scope: key.scope,
      keep,
      ...options,
    }),
  );
  if (end.stage === 'done' && !keep) savePlayKey({ ...key, isEmptied: true });
  if (end.hash)
    toast(
      keep
        ? t('Your unused network fees are back in your wallet, but for what a claim would take')
        : t('Your unused network fees are back in your wallet'),
    );
  return end;
}

/** Returns a key's leftover fuel, except for enough to pay for a claim. */
async function keepForClaim(
  blokaz: sdk.Blokaz,
  errands: Errands,
  key: PlayKey,
  { toCount = 0 }: Use,
): Promise<void> {
  const [balance, price] = await Promise.all([
    getBalance(blokaz.client, { address: key.address }),
    getGasPrice(blokaz.client),
  ]);
  const keep = sdk.endingGasOf(toCount) * price * sdk.FUEL_MARGIN;
  // The 50% margin avoids a new transaction at every small fall in the gas price.
  if (balance > (keep * 3n) / 2n) await returnFees(blokaz, errands, key, keep);
}

/**
 * Assigns each new-duel key to its duel. Such a key is saved under its fleet's root until the duel has an id, and the
 * page may have closed before then.
 */
async function findOwnDuels(blokaz: sdk.Blokaz, keys: PlayKey[]): Promise<void> {
  for (const { player, scope, address, href, isFuelled, isEmptied } of keys) {
    if (href !== NEW_DUEL_HREF || !isFuelled || isEmptied) continue;
    if ((await getBalance(blokaz.client, { address })) === 0n) continue;
    const { items } = await sdk.listDuels(blokaz, { list: 'own', player });
    const duel = items.find(({ sides }) => sides[0].root === scope);
    if (duel) assignKey(blokaz, scope, duelKeyPurpose(blokaz, duel, player));
  }
}

async function isRevoked(
  blokaz: sdk.Blokaz,
  { address: key, player, scope }: PlayKey,
): Promise<boolean> {
  const [canPlay, balance] = await Promise.all([
    sdk.canPlayFor(blokaz, { player, key, scope }),
    getBalance(blokaz.client, { address: key }),
  ]);
  if (canPlay || balance === 0n) return false;
  return (await sdk.getPlayKeys(blokaz, player)).some(
    (grant) => grant.key === key && grant.revoked,
  );
}

/**
 * Whether a key is still needed. A fuelled key stays in use even if it expires during a duel, because it can relay the
 * moves that its player signs, and the order for the next key.
 */
function isInUse({ expiry, isFuelled }: PlayKey, { stage }: Use, time: number): boolean {
  if (stage === 'in-play') return time < expiry || Boolean(isFuelled);
  return stage === 'has-secret' || (stage === 'no-contest' && time < expiry);
}

/** Empties each of this device's keys that is no longer needed, and deletes it a day after it expires. */
export async function retireSpentKeys(blokaz: sdk.Blokaz, errands: Errands): Promise<void> {
  const ownKeys = (): PlayKey[] =>
    playKeys.get().keys.filter(({ chainId }) => chainId === blokaz.client.chain!.id);
  if (ownKeys().length === 0) return;

  async function retire(key: PlayKey, time: number, then: sdk.Blokaz): Promise<void> {
    if (isUnderWay(errands.store.getState()[`${key.player}:${fundingErrand(key)}`])) return;
    const [use, wasRevoked] = await Promise.all([
      key.isEmptied ? undefined : readUse(then, key, time),
      !key.isEmptied && isRevoked(blokaz, key),
    ]);
    const isOld = time > key.expiry + KEEP_SECONDS;
    if (key.isEmptied && !isOld) return;
    if (use && !wasRevoked) {
      if (isInUse(key, use, time)) return;
      if (use.stage === 'may-claim' && key.isFuelled)
        return keepForClaim(blokaz, errands, key, use);
    }
    const { stage } = await returnFees(blokaz, errands, key);
    if (stage === 'done' && isOld) forgetPlayKey(key);
  }
  const block = await findOwnDuels(blokaz, ownKeys())
    .then(() => getBlock(blokaz.client))
    .catch(() => undefined);
  if (!block) return;
  const time = Number(block.timestamp);
  const then = sdk.atBlock(blokaz, block.number);
  await Promise.allSettled(ownKeys().map((key) => retire(key, time, then)));
}
