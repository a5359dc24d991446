import {
  playKeyScope,
  TOURNAMENT_LIMITS,
  type Blokaz,
  type Duel,
  type Tournament,
} from '@blokaz/sdk';
import type { Address, Hex } from 'viem';
import { KEY_LIFE, type KeyPurpose } from './playKeys.ts';

// With a little to spare: `npm run bench` measures each.
const START_GAS = 220_000;
const TURN_GAS = 70_000;
const SEAL_GAS = 110_000;
const SHOT_GAS = 75_000;
const MOST_SHOTS = 82;
const REVEAL_GAS = 200_000;
/** For each round of an Arena: verifying its beacon, and replaying its turn. */
const OPENING_GAS = 220_000;

export const DUEL_KEY_RISK =
  'Someone who stole the key could not take your tokens or resign, but could waste your shots and so lose you the stake.';

/** Whether a key made now would last to a tournament's end, or at least a day into it. */
export function canKeyLastFor({ terms }: Tournament, now: number): boolean {
  return (
    Math.min(terms.endTime + TOURNAMENT_LIMITS.grace, terms.startTime + 86_400) < now + KEY_LIFE
  );
}

export function rankedKeyPurpose({ addresses }: Blokaz, player: Address): KeyPurpose {
  const scope = playKeyScope(addresses.BlokzGame, 0n);
  return { player, scope, expiry: Infinity, gas: 0n, label: 'Ranked', href: '/ranked' };
}

export function tournamentKeyPurpose(
  { addresses }: Blokaz,
  { id, terms, prizePool }: Tournament,
  player: Address,
  attempts: number,
): KeyPurpose {
  const hasMoney = terms.entryFee + prizePool > 0n;
  const trioGas = terms.format === 'arena' ? SEAL_GAS + (hasMoney ? OPENING_GAS : 0) : TURN_GAS;
  return {
    player,
    scope: playKeyScope(addresses.BlokzGame, id),
    expiry: terms.endTime + TOURNAMENT_LIMITS.grace + 60,
    gas: BigInt(attempts * (START_GAS + (terms.moveLimit / 3) * trioGas)),
    label: terms.name || `Tournament ${id}`,
    href: `/t/${id}`,
  };
}

/** A duel that is being made has no number yet, so its key is saved under its fleet's root. */
export function newDuelKeyPurpose(player: Address, root: Hex): KeyPurpose {
  return { player, scope: root, expiry: Infinity, gas: 0n, label: 'New duel', href: '/duels' };
}

/** A duel has no set end, so its key lives as long as a key may. */
export function duelKeyPurpose({ addresses }: Blokaz, { id }: Duel, player: Address): KeyPurpose {
  return {
    player,
    scope: playKeyScope(addresses.BlokzDuel, id),
    expiry: Infinity,
    gas: BigInt(SHOT_GAS * MOST_SHOTS + REVEAL_GAS),
    label: `Duel ${id}`,
    href: `/d/${id}`,
  };
}
