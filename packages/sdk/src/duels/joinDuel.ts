import { fleetRoot } from '@blokaz/engine';
import { isAddressEqual } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { authorization, type PlayKeyGrant } from '../keys/authorizePlayKey.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { paying } from '../send/paying.ts';
import { send } from '../send/send.ts';
import type { HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

/** Stakes and commits to a fleet, and authorises a play key along with it if one is given. */
export async function joinDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    duelId,
    fleet,
    secret,
    playKey,
    ...options
  }: HiddenFleet & { duelId: bigint; playKey?: PlayKeyGrant } & SendOptions,
): Promise<Sent> {
  const root = fleetRoot(fleet, secret);
  const { token, stake } = await requireDuel(blokaz, duelId);
  async function isDone(): Promise<boolean> {
    const side = (await requireDuel(blokaz, duelId)).sides[1];
    return side.root === root && isAddressEqual(side.player, wallet.account.address);
  }
  const calls = await paying(
    blokaz,
    wallet,
    token,
    stake,
    call(duelContract(blokaz), 'joinDuel', [duelId, root], isDone),
  );
  if (playKey) calls.push(await authorization(blokaz, wallet, playKey));
  return send(blokaz, wallet, calls, options);
}
