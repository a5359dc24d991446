import { isAddressEqual, zeroAddress, type Address } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { requireTournament } from './getTournament.ts';

/** For the creator of an invite-only tournament: voids its link in favour of a new key's. */
export function replaceInviteSigner(
  blokaz: Blokaz,
  wallet: Wallet,
  {
    tournamentId,
    inviteSigner,
    ...options
  }: { tournamentId: bigint; inviteSigner: Address } & SendOptions,
): Promise<Sent> {
  const isDone = async (): Promise<boolean> =>
    isAddressEqual(
      (await requireTournament(blokaz, tournamentId)).terms.inviteSigner ?? zeroAddress,
      inviteSigner,
    );
  return send(
    blokaz,
    wallet,
    [call(gameContract(blokaz), 'replaceInviteSigner', [tournamentId, inviteSigner], isDone)],
    options,
  );
}
