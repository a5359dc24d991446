import { isAddressEqual, zeroAddress, type Address } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import { consenting } from '../send/consent.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { requireTournament } from './getTournament.ts';

interface Replacement {
  tournamentId: bigint;
  inviteSigner: Address;
}

export const replacingInviteSigner: Action<Replacement> = {
  name: 'replaceInviteSigner',
  plan(blokaz, _from, { tournamentId, inviteSigner }) {
    async function isDone(chain: Blokaz): Promise<boolean> {
      const { terms } = await requireTournament(chain, tournamentId);
      return isAddressEqual(terms.inviteSigner ?? zeroAddress, inviteSigner);
    }
    return [
      consenting('ReplaceGate', { tournamentId, inviteSigner }, (consent) =>
        call(
          gameContract(blokaz),
          'replaceInviteSigner',
          [tournamentId, inviteSigner, consent],
          isDone,
        ),
      ),
    ];
  },
};

/**
 * For the organiser of an invite-only tournament: replaces the key that signs invites, so
 * that the old link stops working.
 */
export function replaceInviteSigner(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, inviteSigner, ...options }: Replacement & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, replacingInviteSigner, { tournamentId, inviteSigner }, options);
}
