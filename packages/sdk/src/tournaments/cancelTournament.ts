import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { getTournament } from './getTournament.ts';

export const cancellingTournament: Action<{ tournamentId: bigint }> = {
  name: 'cancelTournament',
  plan(blokaz, _from, { tournamentId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getTournament(chain, tournamentId))?.status === 'cancelled';
    return [call(gameContract(blokaz), 'cancelTournament', [tournamentId], isDone)];
  },
};

/** Cancels a tournament before it starts. Only its organiser may. */
export function cancelTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, cancellingTournament, { tournamentId }, options);
}
