import { isAddressEqual, type Address } from 'viem';
import { keysContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { getPlayKeys } from './getPlayKeys.ts';

export function revokePlayKey(
  blokaz: Blokaz,
  wallet: Wallet,
  { key, ...options }: { key: Address } & SendOptions,
): Promise<Sent> {
  const isDone = async (): Promise<boolean> =>
    (await getPlayKeys(blokaz, wallet.account.address)).some(
      (grant) => grant.revoked && isAddressEqual(grant.key, key),
    );
  return send(blokaz, wallet, [call(keysContract(blokaz), 'revoke', [key], isDone)], options);
}
