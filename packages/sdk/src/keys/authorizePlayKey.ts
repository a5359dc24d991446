import { zeroAddress, type Address, type Hex } from 'viem';
import { getBalance } from 'viem/actions';
import { keysContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { NO_ORDER, type FuelOrder } from '../fuel/order.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { canPlayFor } from './canPlayFor.ts';
import { isToppedUp } from './isToppedUp.ts';

/** The longest that a play key may live, in seconds. */
export const PLAY_KEY_LIFE = 31 * 86_400;

export interface PlayKeyGrant {
  key: Address;
  scope: Hex;
  /** Unix seconds, within 31 days. */
  expiry: number;
  /** The CELO to send to the key for its network fees, in wei. */
  value: bigint;
}

export interface NewKey extends Pick<PlayKeyGrant, 'key' | 'expiry'> {
  /** The CELO to buy for the key in the same call, from `quoteFuel`. */
  fuel?: FuelOrder;
}

/** Encodes a key as the argument with which a contract call, such as a join, also authorises it. */
export function encodeKey(playKey: NewKey | undefined): {
  key: Address;
  expiry: bigint;
  fuel: FuelOrder;
} {
  const { key = zeroAddress, expiry = 0, fuel = NO_ORDER } = playKey ?? {};
  return { key, expiry: BigInt(expiry), fuel };
}

/** An entry fee or a stake, plus the price of the play key's fuel. */
export function withFuel(amount: bigint, { playKey }: Funding): bigint {
  return amount + encodeKey(playKey).fuel.payment;
}

/** A key with a `value` needs an `authorize` transaction of its own. One without is authorised in the join or stake. */
const isGrant = (key: PlayKeyGrant | NewKey | undefined): key is PlayKeyGrant =>
  key !== undefined && 'value' in key;

export interface Funding {
  playKey?: PlayKeyGrant | NewKey;
  /** For a key that is already authorised: its balance beforehand. A higher balance is the only sign of the top-up. */
  topUpFrom?: bigint;
}

/** Removes the play key from the arguments if `authorization` will give it a separate step. */
export function withoutGrant<Args extends Funding>(args: Args): Args {
  return isGrant(args.playKey) ? { ...args, playKey: undefined } : args;
}

export async function readTopUp(
  blokaz: Blokaz,
  wallet: Wallet,
  grant: Funding['playKey'],
): Promise<Pick<Funding, 'topUpFrom'>> {
  if (!isGrant(grant) || grant.value === 0n) return {};
  const [isAuthorized, topUpFrom] = await Promise.all([
    canPlayFor(blokaz, { ...grant, player: wallet.account.address }),
    getBalance(blokaz.client, { address: grant.key }),
  ]);
  return isAuthorized ? { topUpFrom } : {};
}

/** The step that authorises and funds a key, if it needs a step of its own. */
export function authorization(
  blokaz: Blokaz,
  player: Address,
  { playKey, topUpFrom }: Funding,
): Step[] {
  if (!isGrant(playKey)) return [];
  const { key, scope, expiry, value } = playKey;
  const isDone = async (chain: Blokaz): Promise<boolean> =>
    topUpFrom === undefined
      ? canPlayFor(chain, { player, key, scope })
      : isToppedUp(topUpFrom, await getBalance(chain.client, { address: key }), value);
  return [call(keysContract(blokaz), 'authorize', [key, scope, BigInt(expiry)], isDone, { value })];
}

export const authorizing: Action<Funding & { playKey: PlayKeyGrant }> = {
  name: 'authorizePlayKey',
  canHappenTwice: true,
  plan: authorization,
};

/** Authorises and funds a key, or tops one up. Save the key before calling this. */
export function authorizePlayKey(
  blokaz: Blokaz,
  wallet: Wallet,
  { key, scope, expiry, value, ...options }: PlayKeyGrant & SendOptions,
): Promise<Sent> {
  const playKey = { key, scope, expiry, value };
  return send(blokaz, wallet, authorizing, { playKey }, options, () =>
    readTopUp(blokaz, wallet, playKey),
  );
}
