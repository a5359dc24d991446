import { isAddressEqual, zeroAddress, type Address, type Hex } from 'viem';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { parentsAbi } from '../generated/supportAbis.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getParent, parentsContract } from './getParent.ts';
import type { Parenting } from './signParent.ts';

interface Link extends Parenting {
  /** From `signParentNaming`. Not needed if the guest's current parent sends the transaction. */
  naming?: Hex;
  /** From `signGuestAcceptance`. Not needed if the new parent sends the transaction. */
  acceptance?: Hex;
}

export const settingParent: Action<Link & { address: Address }> = {
  name: 'setParent',
  plan(_blokaz, _from, { address, guest, parent, deadline, naming = '0x', acceptance = '0x' }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      isAddressEqual((await getParent(chain, guest)) ?? zeroAddress, parent);
    return [
      call(
        { address, abi: parentsAbi },
        'setParent',
        [guest, parent, BigInt(deadline), naming, acceptance],
        isDone,
      ),
    ];
  },
};

/**
 * Links a guest to a parent, or changes its parent. Any wallet can send it. To have the
 * sponsor pay, use `relayParent`.
 */
export function setParent(
  blokaz: Blokaz,
  wallet: Wallet,
  { guest, parent, deadline, naming, acceptance, ...options }: Link & Omit<SendOptions, 'relay'>,
): Promise<Sent> {
  return send(
    blokaz,
    wallet,
    settingParent,
    { guest, parent, deadline, naming, acceptance },
    options,
    async () => ({
      address: (await parentsContract(blokaz)).address,
    }),
  );
}
