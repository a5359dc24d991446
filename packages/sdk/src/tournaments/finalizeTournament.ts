import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { requireTournament } from './getTournament.ts';

export const finalizing: Action<{ tournamentId: bigint }> = {
  name: 'finalizeTournament',
  plan(blokaz, _from, { tournamentId }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await requireTournament(chain, tournamentId)).status !== 'open';
    return [call(gameContract(blokaz), 'finalizeTournament', [tournamentId], isDone)];
  },
};

/** Credits the prizes or opens the refunds. Anyone may, and `claim` does it for those who are owed. */
export function finalizeTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, finalizing, { tournamentId }, options);
}
