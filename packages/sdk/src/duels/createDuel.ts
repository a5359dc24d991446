import { fleetRoot } from '@blokaz/engine';
import { zeroAddress, type Address } from 'viem';
import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { paying } from '../send/paying.ts';
import { send } from '../send/send.ts';
import type { Duel, HiddenFleet } from './duel.ts';
import { listDuels } from './listDuels.ts';

interface Challenge extends HiddenFleet, Pick<Duel, 'token' | 'stake' | 'moveSeconds'> {
  /** Anyone may join, unless one is named. */
  opponent?: Address;
}

/** Stakes and commits to a fleet. Trying again with the same secret makes no second duel. */
export async function createDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    token,
    stake,
    moveSeconds,
    opponent = zeroAddress,
    fleet,
    secret,
    ...options
  }: Challenge & SendOptions,
): Promise<Sent & { duelId: bigint }> {
  const root = fleetRoot(fleet, secret);
  let created: Duel | undefined;
  async function isDone(): Promise<boolean> {
    const { items } = await listDuels(blokaz, { list: 'own', player: wallet.account.address });
    created ??= items.find((duel) => duel.sides[0].root === root);
    return created !== undefined;
  }
  const create = call(
    duelContract(blokaz),
    'createDuel',
    [token, stake, root, opponent, moveSeconds],
    isDone,
  );
  const sent = await send(
    blokaz,
    wallet,
    await paying(blokaz, wallet, token, stake, create),
    options,
  );
  return { ...sent, duelId: created!.id };
}
