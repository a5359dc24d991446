import { playKeyScope, type Duel } from '@blokaz/sdk';
import type { Address } from 'viem';
import { blokaz } from '../../network/network.ts';
import type { KeyPurpose } from '../../keys/playKeys.ts';

/** With a little to spare: `npm run bench` measures a move. */
const MOVE_GAS = 75_000;
const MOST_MOVES = 82;

export const KEY_RISK =
  'Someone who stole the key could not take your tokens or resign, but could waste your shots and so lose you the stake.';

/** A duel has no set end, so its key lives as long as a key may. */
export function duelKeyPurpose({ id }: Duel, player: Address): KeyPurpose {
  return {
    player,
    scope: playKeyScope(blokaz.addresses.BlokzDuel, id),
    expiry: Infinity,
    gas: BigInt(MOVE_GAS * MOST_MOVES),
    label: `Duel ${id}`,
    href: `/d/${id}`,
  };
}
