import * as sdk from '@blokaz/sdk';
import { getBalance, getGasPrice } from 'viem/actions';
import { fundingErrand } from '../keys/playKeys.ts';
import { findKeyWallet } from '../player/keyWallet.ts';
import { isUnderWay, type Errand, type Errands } from '../sending/errands.ts';
import { forgetPlayKey, playKeys, savePlayKey, type PlayKey } from '../stores/playKeys.ts';
import { toast } from '../stores/toasts.ts';
import { readUse, type Use } from './keyUse.ts';

/** A key is kept this long after it expires, in case its funding was still on the way. */
const KEEP_SECONDS = 86_400;
/** And this long for a claim, which leaves time to sell its fuel back. */
const CLAIM_SECONDS = 14 * 86_400;

/** Sends a key's leftover gas back to its player. Unless it is to `keep` some, it is not used again. */
export async function returnFees(
  blokaz: sdk.Blokaz,
  errands: Errands,
  key: PlayKey,
  keep?: bigint,
): Promise<Errand> {
  const end = await errands.run(`${key.player}:sweep:${key.address}`, undefined, async (options) =>
    sdk.sweepPlayKey(blokaz, (await findKeyWallet(blokaz, key.address))!, {
      ...{ to: key.player, scope: key.scope, keep },
      ...options,
    }),
  );
  if (end.stage === 'done' && !keep) savePlayKey({ ...key, isEmptied: true });
  if (end.hash) toast('Your unused network fees are back in your wallet');
  return end;
}

/** Sells back all but what a claim would take. Returns whether the seat has bought fuel, and so whether to keep that. */
async function keepForClaim(
  blokaz: sdk.Blokaz,
  errands: Errands,
  key: PlayKey,
  { toCount = 0 }: Use,
): Promise<boolean> {
  const [{ fuel }, balance, price] = await Promise.all([
    sdk.getSeatFuel(blokaz, key),
    getBalance(blokaz.client, { address: key.address }),
    getGasPrice(blokaz.client),
  ]);
  const keep = sdk.endingGasOf(toCount) * price * sdk.FUEL_MARGIN;
  // Not at every small fall in the price of gas.
  if (fuel > 0n && balance > (keep * 3n) / 2n) await returnFees(blokaz, errands, key, keep);
  return fuel > 0n;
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

/** Empties each of this device's keys that has no more to do, and in the end forgets it. */
export async function retireSpentKeys(blokaz: sdk.Blokaz, errands: Errands): Promise<void> {
  const keys = playKeys.get().keys.filter(({ chainId }) => chainId === blokaz.client.chain!.id);
  if (keys.length === 0) return;
  const now = sdk.getChainTime(blokaz);

  async function retire(key: PlayKey): Promise<void> {
    if (isUnderWay(errands.store.getState()[`${key.player}:${fundingErrand(key)}`])) return;
    const time = await now;
    const [use, wasRevoked] = await Promise.all([
      key.isEmptied ? undefined : readUse(blokaz, key, time),
      !key.isEmptied && isRevoked(blokaz, key),
    ]);
    const isOld = time > key.expiry + KEEP_SECONDS;
    const isInUse = use?.stage === 'has-secret' || (use?.stage === 'in-play' && time < key.expiry);
    if ((isInUse && !wasRevoked) || (key.isEmptied && !isOld)) return;
    const mayClaim = use?.stage === 'may-claim' && !wasRevoked && time < key.expiry + CLAIM_SECONDS;
    if (mayClaim && (await keepForClaim(blokaz, errands, key, use))) return;
    const { stage } = await returnFees(blokaz, errands, key);
    if (stage === 'done' && isOld) forgetPlayKey(key);
  }
  await Promise.allSettled([now, ...keys.map(retire)]);
}
