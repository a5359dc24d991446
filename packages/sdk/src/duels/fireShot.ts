import { proveCell, type CellProof } from '@blokaz/engine';
import type { Address, Hex } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

type Siblings = [Hex, Hex, Hex, Hex, Hex, Hex, Hex];

interface Shot {
  duelId: bigint;
  side: 0 | 1;
  player: Address;
  /** How many shots that side had fired before this one. */
  shotCount: number;
  cell: number;
  answer?: CellProof;
}

export const firing: Action<Shot> = {
  name: 'fireShot',
  playerOf: ({ player }) => player,
  plan(blokaz, _from, { duelId, side, shotCount, cell, answer }) {
    async function isDone(chain: Blokaz): Promise<boolean> {
      const { sides, ending } = await requireDuel(chain, duelId);
      return (
        sides[side].shots.length > shotCount || ending === 'fleet-sunk' || ending === 'fleet-short'
      );
    }
    if (!answer) return [call(duelContract(blokaz), 'openFire', [duelId, cell], isDone)];
    const args = [duelId, answer.isBlock, answer.salt, answer.siblings as Siblings, cell] as const;
    return [call(duelContract(blokaz), 'answerAndFire', args, isDone)];
  },
};

/**
 * Makes the move that `duel` is waiting for: proves the answer to the last shot, if there was one,
 * and fires. `cell` is ignored when the answer ends the duel.
 */
export function fireShot(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    duel,
    fleet,
    secret,
    cell,
    ...options
  }: HiddenFleet & { duel: Duel; cell: number } & SendOptions,
): Promise<Sent> {
  const { id: duelId, lead: side, unanswered, sides } = duel;
  const answer = unanswered === undefined ? undefined : proveCell(fleet, secret, unanswered);
  const player = sides[side].player;
  const shotCount = sides[side].shots.length;
  return send(blokaz, wallet, firing, { duelId, side, player, shotCount, cell, answer }, options);
}
