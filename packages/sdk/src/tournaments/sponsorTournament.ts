import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { paying } from '../send/paying.ts';
import { send } from '../send/send.ts';
import { getSeat } from './getSeat.ts';
import { requireTournament } from './getTournament.ts';

/** Adds to the prizes. Each call adds again. */
export async function sponsorTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, amount, ...options }: { tournamentId: bigint; amount: bigint } & SendOptions,
): Promise<Sent> {
  const { terms } = await requireTournament(blokaz, tournamentId);
  const readPaid = async (): Promise<bigint> =>
    (await getSeat(blokaz, { tournamentId, player: wallet.account.address })).paid;
  const before = await readPaid();
  const sponsor = call(
    gameContract(blokaz),
    'sponsorTournament',
    [tournamentId, amount],
    async () => (await readPaid()) > before,
  );
  return send(blokaz, wallet, await paying(blokaz, wallet, terms.token, amount, sponsor), options);
}
