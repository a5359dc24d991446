import { fleetRoot } from '@blokaz/engine';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import type { HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

export const claimingWin: Action<HiddenFleet & { duelId: bigint }> = {
  name: 'claimWin',
  plan(blokaz, _from, { duelId, fleet, secret }) {
    const root = fleetRoot(fleet, secret);
    async function isDone(chain: Blokaz): Promise<boolean> {
      const { status, sides, lead, isLoserRepaid } = await requireDuel(chain, duelId);
      if (root === sides[lead].root) return status === 'paid';
      return root === sides[1 - lead]!.root && isLoserRepaid;
    }
    return [call(duelContract(blokaz), 'claimWin', [duelId, fleet, secret], isDone)];
  },
};

/**
 * Reveals a fleet and credits its player, who can then `claim` the money. Any wallet may send it. Revealing the
 * winner's fleet credits all that the duel holds, and can be done at any time. Revealing the loser's returns the
 * loser's own stake, and is allowed once the winner has gone 7 days without revealing.
 */
export function claimWin(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, fleet, secret, ...options }: HiddenFleet & { duelId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, claimingWin, { duelId, fleet, secret }, options);
}
