import { fleetRoot } from '@blokaz/engine';
import { zeroAddress, type Address, type Hex } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { encodeKey, withFuel, type NewKey } from '../keys/authorizePlayKey.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { listDuels } from './listDuels.ts';

interface Challenge extends Pick<Duel, 'token' | 'stake' | 'moveSeconds'> {
  /** The only player who may join. If left out, anyone may. */
  opponent?: Address;
  /** A play key to authorise in the same call. If it has a `fuel` order, that fuel is bought too. */
  playKey?: NewKey;
}

async function find(
  blokaz: Blokaz,
  player: Address,
  { root }: { root: Hex },
): Promise<{ duelId: bigint } | undefined> {
  const { items } = await listDuels(blokaz, { list: 'own', player });
  const duel = items.find(({ sides }) => sides[0].root === root);
  return duel && { duelId: duel.id };
}

type Creation = Challenge & { root: Hex };

function stepOf(blokaz: Blokaz, from: Address, creation: Creation, permit = NO_SIGNATURE): Step {
  const { token, stake, root, opponent = zeroAddress, moveSeconds, playKey } = creation;
  const isDone = async (chain: Blokaz): Promise<boolean> =>
    Boolean(await find(chain, from, creation));
  const terms = [token, stake, root, opponent, moveSeconds] as const;
  return call(duelContract(blokaz), 'createDuel', [...terms, permit, encodeKey(playKey)], isDone);
}

export const creatingDuel: Action<Creation, { duelId: bigint }> = {
  name: 'createDuel',
  canHappenTwice: true,
  find,
  plan: (blokaz, from, creation) =>
    paying(
      { from, token: creation.token, amount: withFuel(creation.stake, creation) },
      stepOf(blokaz, from, creation),
    ),
  planSigned: (blokaz, from, creation) =>
    permitting(
      { from, token: creation.token, amount: withFuel(creation.stake, creation) },
      (permit) => stepOf(blokaz, from, creation, permit),
    ),
};

/** Creates a duel: pays the stake and commits to a fleet. Retrying with the same secret makes no second duel. */
export async function createDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    token,
    stake,
    moveSeconds,
    opponent,
    playKey,
    fleet,
    secret,
    ...options
  }: Challenge & HiddenFleet & SendOptions,
): Promise<Sent & { duelId: bigint }> {
  const root = fleetRoot(fleet, secret);
  return send(
    blokaz,
    wallet,
    creatingDuel,
    { token, stake, moveSeconds, opponent, playKey, root },
    options,
  );
}
