import type { Address } from 'viem';
import type { Blokaz, Wallet } from './blokaz.ts';
import { forwarderAbi } from './generated/supportAbis.ts';
import { call, type Action } from './send/action.ts';
import { countForwarded, getForwarder } from './send/forwarder.ts';
import type { SendOptions, Sent, SignedCall } from './send/order.ts';
import { send } from './send/send.ts';

export const forwarding: Action<{ signed: SignedCall; forwarder: Address }> = {
  name: 'forwardCall',
  plan(_blokaz, _from, { signed, forwarder }) {
    const isSpent = async (chain: Blokaz): Promise<boolean> =>
      (await countForwarded(chain, forwarder, signed.from)) > signed.nonce;
    return [call({ address: forwarder, abi: forwarderAbi }, 'execute', [signed], isSpent)];
  },
};

/**
 * Sends a signed call to the forwarder, and pays its fee. It resolves once the call's nonce is used, even if a
 * different call used it. Only the action that signed the call can tell whether it had its effect.
 */
export function forwardCall(
  blokaz: Blokaz,
  wallet: Wallet,
  { signed, ...options }: { signed: SignedCall } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, forwarding, { signed }, options, async () => ({
    forwarder: await getForwarder(blokaz),
  }));
}
