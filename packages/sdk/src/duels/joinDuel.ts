import { fleetRoot } from '@blokaz/engine';
import { isAddressEqual, type Address, type Hex } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import {
  authorization,
  encodeKey,
  readTopUp,
  type Funding,
  type PlayKeyGrant,
} from '../keys/authorizePlayKey.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { send } from '../send/send.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { requireDuel } from './getDuel.ts';

type Joining = Pick<Duel, 'token' | 'stake'> & Funding & { duelId: bigint; root: Hex };

const hasJoined =
  (player: Address, { duelId, root }: Joining) =>
  async (chain: Blokaz) => {
    const side = (await requireDuel(chain, duelId)).sides[1];
    return side.root === root && isAddressEqual(side.player, player);
  };

export const joiningDuel: Action<Joining> = {
  name: 'joinDuel',
  plan(blokaz, from, joining) {
    const { duelId, root, token, stake } = joining;
    const join = call(duelContract(blokaz), 'joinDuel', [duelId, root], hasJoined(from, joining));
    return [
      ...paying({ from, token, amount: stake }, join),
      ...authorization(blokaz, from, joining),
    ];
  },
  planSigned(blokaz, from, joining) {
    const { duelId, root, token, stake, playKey } = joining;
    return permitting({ from, token, amount: stake }, (permit) =>
      call(
        duelContract(blokaz),
        'joinDuelWith',
        [duelId, root, permit, encodeKey(playKey)],
        hasJoined(from, joining),
      ),
    );
  },
};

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
  return send(blokaz, wallet, joiningDuel, { duelId, root, playKey }, options, async () => {
    const [{ token, stake }, topUp] = await Promise.all([
      requireDuel(blokaz, duelId),
      readTopUp(blokaz, wallet, playKey),
    ]);
    return { token, stake, ...topUp };
  });
}
