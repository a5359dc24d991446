import { proveCell } from '@blokaz/engine';
import type { Hex } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

type Siblings = [Hex, Hex, Hex, Hex, Hex, Hex, Hex];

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
  const { id, lead, unanswered } = duel;
  async function isDone(): Promise<boolean> {
    const { sides, ending } = await requireDuel(blokaz, id);
    return (
      sides[lead].shots.length > duel.sides[lead].shots.length ||
      ending === 'fleet-sunk' ||
      ending === 'fleet-short'
    );
  }
  const answer = unanswered === undefined ? undefined : proveCell(fleet, secret, unanswered);
  const move = answer
    ? call(
        duelContract(blokaz),
        'answerAndFire',
        [id, answer.isBlock, answer.salt, answer.siblings as Siblings, cell],
        isDone,
      )
    : call(duelContract(blokaz), 'openFire', [id, cell], isDone);
  return send(blokaz, wallet, [move], options);
}
