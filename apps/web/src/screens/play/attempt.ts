import { playKeyScope, tournamentKeyGas, type Tournament } from '@blokaz/sdk';
import type { Address } from 'viem';
import { blokaz } from '../../chain/network.ts';
import type { KeyPurpose } from '../../chain/playKeys.ts';

/** How long after a tournament's end its open games may still finish. */
export const GRACE_SECONDS = 15 * 60;

export function tournamentKeyPurpose(
  { id, terms }: Tournament,
  player: Address,
  attempts: number,
): KeyPurpose {
  return {
    player,
    scope: playKeyScope(blokaz.addresses.BlokzGame, id),
    expiry: terms.endTime + GRACE_SECONDS + 60,
    gas: tournamentKeyGas(terms, attempts),
    label: terms.name || `Tournament ${id}`,
    href: `/t/${id}`,
  };
}
