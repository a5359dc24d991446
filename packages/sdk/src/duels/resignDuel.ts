import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import { consenting } from '../send/consent.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { requireDuel } from './getDuel.ts';

export const resigning: Action<{ duelId: bigint }> = {
  name: 'resignDuel',
  plan(blokaz, _from, { duelId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      !['open', 'playing'].includes((await requireDuel(chain, duelId)).status);
    return [
      consenting('Resign', { duelId }, (consent) =>
        call(duelContract(blokaz), 'resign', [duelId, consent], isDone),
      ),
    ];
  },
};

/** Gives up the duel. Before the first shot, nobody loses and both stakes are credited back. */
export function resignDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, ...options }: { duelId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, resigning, { duelId }, options);
}
