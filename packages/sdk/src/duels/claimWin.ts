import { isAddressEqual } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import type { HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

/**
 * Reveals the winner's fleet, which credits both stakes. `claim` then pays them: the reveal has a
 * deadline, so it does not wait on a token that may be paused.
 */
export function claimWin(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, fleet, secret, ...options }: HiddenFleet & { duelId: bigint } & SendOptions,
): Promise<Sent> {
  async function isDone(): Promise<boolean> {
    const { status, sides, lead } = await requireDuel(blokaz, duelId);
    return status === 'paid' && isAddressEqual(sides[lead].player, wallet.account.address);
  }
  return send(
    blokaz,
    wallet,
    [call(duelContract(blokaz), 'claimWin', [duelId, fleet, secret], isDone)],
    options,
  );
}
