import type { Address, Hex } from 'viem';
import { getBalance } from 'viem/actions';
import { keysContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { canPlayFor } from './canPlayFor.ts';

export interface PlayKeyGrant {
  key: Address;
  scope: Hex;
  /** Unix seconds, within 31 days. */
  expiry: number;
  /** The gas money to send it, in wei. */
  value: bigint;
}

export async function authorization(
  blokaz: Blokaz,
  wallet: Wallet,
  { key, scope, expiry, value }: PlayKeyGrant,
): Promise<Call> {
  const readBalance = (): Promise<bigint> => getBalance(blokaz.client, { address: key });
  const before = await readBalance();
  const isDone = async (): Promise<boolean> =>
    (await canPlayFor(blokaz, { player: wallet.account.address, key, scope })) &&
    (value === 0n || (await readBalance()) > before);
  return {
    ...call(keysContract(blokaz), 'authorize', [key, scope, BigInt(expiry)], isDone),
    value,
  };
}

/** Authorises and funds a key, or tops one up. Save the key before calling this. */
export async function authorizePlayKey(
  blokaz: Blokaz,
  wallet: Wallet,
  grant: PlayKeyGrant & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, [await authorization(blokaz, wallet, grant)], grant);
}
