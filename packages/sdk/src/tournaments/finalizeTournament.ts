import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { requireTournament } from './getTournament.ts';

/** Credits the prizes or opens the refunds. Anyone may, and `claim` does it for those who are owed. */
export function finalizeTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent> {
  const isDone = async (): Promise<boolean> =>
    (await requireTournament(blokaz, tournamentId)).status !== 'open';
  return send(
    blokaz,
    wallet,
    [call(gameContract(blokaz), 'finalizeTournament', [tournamentId], isDone)],
    options,
  );
}
