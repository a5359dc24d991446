import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { getTournament } from './getTournament.ts';

/** For the creator, before the start. */
export function cancelTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, ...options }: { tournamentId: bigint } & SendOptions,
): Promise<Sent> {
  const isDone = async (): Promise<boolean> =>
    (await getTournament(blokaz, tournamentId))?.status === 'cancelled';
  return send(
    blokaz,
    wallet,
    [call(gameContract(blokaz), 'cancelTournament', [tournamentId], isDone)],
    options,
  );
}
