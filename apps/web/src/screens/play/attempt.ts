import { playKeyScope, type Terms, type Tournament } from '@blokaz/sdk';
import type { Address } from 'viem';
import { blokaz } from '../../network/network.ts';
import type { KeyPurpose } from '../../keys/playKeys.ts';

/** How long after a tournament's end its open games may still finish. */
export const GRACE_SECONDS = 15 * 60;

/** With a little to spare: `npm run bench` measures a start and a turn. */
const START_GAS = 220_000;
const TURN_GAS = 70_000;

function tournamentKeyGas({ moveLimit }: Terms, attempts: number): bigint {
  return BigInt(attempts * (START_GAS + (moveLimit / 3) * TURN_GAS));
}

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
