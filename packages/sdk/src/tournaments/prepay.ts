import type { Address } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { getFuelAddress, getTank } from '../fuel/getFuel.ts';
import type { Prepayment } from '../fuel/order.ts';
import { fuelAbi } from '../generated/fuelAbis.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { requireTournament } from './getTournament.ts';

interface Prepaying {
  tournamentId: bigint;
  prepayment: Prepayment;
  token: Address;
  /** The fuel in the tank before this prepayment. */
  before: bigint;
}

const fuelIn = async (blokaz: Blokaz, tournamentId: bigint): Promise<bigint> =>
  (await getTank(blokaz, tournamentId))?.fuel ?? 0n;

function stepOf(blokaz: Blokaz, prepaying: Prepaying, permit = NO_SIGNATURE): Step {
  const { tournamentId, prepayment, before } = prepaying;
  const isDone = async (chain: Blokaz): Promise<boolean> =>
    (await fuelIn(chain, tournamentId)) > before;
  return call(gameContract(blokaz), 'prepayTournament', [tournamentId, prepayment, permit], isDone);
}

export const prepaying: Action<Prepaying> = {
  name: 'prepayTournament',
  canHappenTwice: true,
  plan: (blokaz, from, args) =>
    paying(
      { from, token: args.token, amount: args.prepayment.order.payment },
      stepOf(blokaz, args),
    ),
  planSigned: (blokaz, from, args) =>
    permitting({ from, token: args.token, amount: args.prepayment.order.payment }, (permit) =>
      stepOf(blokaz, args, permit),
    ),
};

/** Adds to the tank from which a tournament's network fees are paid. Only its organiser may. */
export function prepayTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    tournamentId,
    prepayment,
    ...options
  }: Pick<Prepaying, 'tournamentId' | 'prepayment'> & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, prepaying, { tournamentId }, options, async () => {
    const [{ terms }, before] = await Promise.all([
      requireTournament(blokaz, tournamentId),
      fuelIn(blokaz, tournamentId),
    ]);
    return { prepayment, token: terms.token, before };
  });
}

export const closingTank: Action<{ tournamentId: bigint; fuel: Address }> = {
  name: 'closeTank',
  plan(_blokaz, _from, { tournamentId, fuel }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await fuelIn(chain, tournamentId)) === 0n;
    return [call({ address: fuel, abi: fuelAbi }, 'closeTank', [tournamentId], isDone)];
  },
};

/**
 * Refunds the organiser for what is left in a tank, once its tournament is closed or has been over for an hour.
 * The server does this automatically, but anyone may. It cannot be relayed.
 */
export function closeTank(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & Omit<SendOptions, 'relay'>,
): Promise<Sent> {
  return send(blokaz, wallet, closingTank, { tournamentId }, options, async () => ({
    fuel: await getFuelAddress(blokaz),
  }));
}
