import type { Address, Hex, LocalAccount } from 'viem';
import { getChainId } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';

/** Signs an invite that admits one player to one tournament. `inviter` must be the terms' `inviteSigner`. */
export async function signInvite(
  blokaz: Blokaz,
  inviter: LocalAccount,
  message: { tournamentId: bigint; player: Address },
): Promise<Hex> {
  return inviter.signTypedData({
    domain: {
      name: 'Blokaz',
      version: '1',
      chainId: await getChainId(blokaz.client),
      verifyingContract: blokaz.addresses.BlokzGame,
    },
    types: {
      Invite: [
        { name: 'tournamentId', type: 'uint256' },
        { name: 'player', type: 'address' },
      ],
    },
    primaryType: 'Invite',
    message,
  });
}
