import { fleetRoot } from '@blokaz/engine';
import { zeroAddress, type Address, type Hex } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { paying } from '../tokens/paying.ts';
import { send } from '../send/send.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { listDuels } from './listDuels.ts';

interface Challenge extends Pick<Duel, 'token' | 'stake' | 'moveSeconds'> {
  /** Anyone may join, unless one is named. */
  opponent?: Address;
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

export const creatingDuel: Action<Challenge & { root: Hex }, { duelId: bigint }> = {
  name: 'createDuel',
  canHappenTwice: true,
  find,
  plan(blokaz, from, { token, stake, root, opponent = zeroAddress, moveSeconds }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      Boolean(await find(chain, from, { root }));
    return paying(
      { from, token, amount: stake },
      call(duelContract(blokaz), 'createDuel', [token, stake, root, opponent, moveSeconds], isDone),
    );
  },
};

/** Stakes and commits to a fleet. Trying again with the same secret makes no second duel. */
export async function createDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    token,
    stake,
    moveSeconds,
    opponent,
    fleet,
    secret,
    ...options
  }: Challenge & HiddenFleet & SendOptions,
): Promise<Sent & { duelId: bigint }> {
  const root = fleetRoot(fleet, secret);
  return send(blokaz, wallet, creatingDuel, { token, stake, moveSeconds, opponent, root }, options);
}
