import { isAddressEqual } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import type { HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

export const claimingWin: Action<HiddenFleet & { duelId: bigint }> = {
  name: 'claimWin',
  plan(blokaz, from, { duelId, fleet, secret }) {
    async function isDone(chain: Blokaz): Promise<boolean> {
      const { status, sides, lead } = await requireDuel(chain, duelId);
      return status === 'paid' && isAddressEqual(sides[lead].player, from);
    }
    return [call(duelContract(blokaz), 'claimWin', [duelId, fleet, secret], isDone)];
  },
};

/**
 * Reveals the winner's fleet, which credits both stakes. `claim` then pays them: the reveal has a
 * deadline, so it does not wait on a token that may be paused.
 */
export function claimWin(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, fleet, secret, ...options }: HiddenFleet & { duelId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, claimingWin, { duelId, fleet, secret }, options);
}
