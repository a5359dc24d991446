import { isAddressEqual, type Address } from 'viem';
import { keysContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getPlayKeys } from './getPlayKeys.ts';

export const revoking: Action<{ key: Address }> = {
  name: 'revokePlayKey',
  plan(blokaz, from, { key }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getPlayKeys(chain, from)).some(
        (grant) => grant.revoked && isAddressEqual(grant.key, key),
      );
    return [call(keysContract(blokaz), 'revoke', [key], isDone)];
  },
};

export function revokePlayKey(
  blokaz: Blokaz,
  wallet: Wallet,
  { key, ...options }: { key: Address } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, revoking, { key }, options);
}
