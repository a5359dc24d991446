import { fleetRoot } from '@blokaz/engine';
import { isAddressEqual, type Address, type Hex } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import {
  authorization,
  encodeKey,
  readTopUp,
  withFuel,
  withoutGrant,
  type Funding,
} from '../keys/authorizePlayKey.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

type Joining = Pick<Duel, 'token' | 'stake'> & Funding & { duelId: bigint; root: Hex };

function stepOf(blokaz: Blokaz, player: Address, joining: Joining, permit = NO_SIGNATURE): Step {
  const { duelId, root, playKey } = joining;
  async function isDone(chain: Blokaz): Promise<boolean> {
    const side = (await requireDuel(chain, duelId)).sides[1];
    return side.root === root && isAddressEqual(side.player, player);
  }
  return call(duelContract(blokaz), 'joinDuel', [duelId, root, permit, encodeKey(playKey)], isDone);
}

export const joiningDuel: Action<Joining> = {
  name: 'joinDuel',
  plan: (blokaz, from, joining) => [
    ...paying(
      { from, token: joining.token, amount: withFuel(joining.stake, joining) },
      stepOf(blokaz, from, withoutGrant(joining)),
    ),
    ...authorization(blokaz, from, joining),
  ],
  planSigned: (blokaz, from, joining) =>
    permitting({ from, token: joining.token, amount: withFuel(joining.stake, joining) }, (permit) =>
      stepOf(blokaz, from, joining, permit),
    ),
};

/** Joins a duel: pays the stake and commits to a fleet. It also authorises a play key if one is given. */
export async function joinDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    duelId,
    fleet,
    secret,
    playKey,
    ...options
  }: HiddenFleet & Pick<Joining, 'duelId' | 'playKey'> & SendOptions,
): Promise<Sent> {
  const root = fleetRoot(fleet, secret);
  return send(blokaz, wallet, joiningDuel, { duelId, root, playKey }, options, async () => {
    const [{ token, stake }, topUp] = await Promise.all([
      requireDuel(blokaz, duelId),
      readTopUp(blokaz, wallet, playKey),
    ]);
    return { token, stake, ...topUp };
  });
}
