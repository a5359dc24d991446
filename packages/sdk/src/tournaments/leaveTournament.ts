import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';

/** Whether a player may give up their seat now, and whether they already have. A player who has left cannot rejoin. */
export async function getLeaving(
  blokaz: Blokaz,
  { tournamentId, player }: { tournamentId: bigint; player: Address },
): Promise<{ canLeave: boolean; hasLeft: boolean }> {
  const read = (functionName: 'canLeave' | 'hasLeft'): Promise<boolean> =>
    readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName,
      args: [tournamentId, player],
    });
  const [canLeave, hasLeft] = await Promise.all([read('canLeave'), read('hasLeft')]);
  return { canLeave, hasLeft };
}

export const leaving: Action<{ tournamentId: bigint }> = {
  name: 'leaveTournament',
  plan(blokaz, player, { tournamentId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getLeaving(chain, { tournamentId, player })).hasLeft;
    return [call(gameContract(blokaz), 'leaveTournament', [tournamentId], isDone)];
  },
};

/** Gives up a seat for good, and credits its fee, which `claim` then pays. */
export function leaveTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, leaving, { tournamentId }, options);
}
