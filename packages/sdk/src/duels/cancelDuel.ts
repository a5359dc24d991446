import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { requireDuel } from './getDuel.ts';

export const cancellingDuel: Action<{ duelId: bigint }> = {
  name: 'cancelDuel',
  plan(blokaz, _from, { duelId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await requireDuel(chain, duelId)).status === 'refunded';
    return [call(duelContract(blokaz), 'cancelDuel', [duelId], isDone)];
  },
};

/** Cancels a duel before its first shot, and credits the stakes back. */
export function cancelDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, ...options }: { duelId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, cancellingDuel, { duelId }, options);
}
