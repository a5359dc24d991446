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
import { readUse, type Use } from './keyUse.ts';

/** A key is kept this long after it expires, in case its funding was still on the way. */
const KEEP_SECONDS = 86_400;

/** Sends a key's leftover gas back to its player. Unless it is to `keep` some, it is not used again. */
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
  const rest = keep ? ', but for what a claim would take' : '';
  if (end.hash) toast(`Your unused network fees are back in your wallet${rest}`);
  return end;
}

/** Sells back all but what a claim would take. */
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
  // Not at every small fall in the price of gas.
  if (balance > (keep * 3n) / 2n) await returnFees(blokaz, errands, key, keep);
}

/** A new duel's key is saved under its fleet's root, and the page may have closed before the duel had a number. */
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

/** A duel can outlast its key, whose fuel then brings the moves that its player signs, and the next key's order. */
function isInUse({ expiry, isFuelled }: PlayKey, { stage }: Use, time: number): boolean {
  if (stage === 'in-play') return time < expiry || Boolean(isFuelled);
  return stage === 'has-secret' || (stage === 'no-contest' && time < expiry);
}

/** Empties each of this device's keys that has no more to do, and in the end forgets it. */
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
