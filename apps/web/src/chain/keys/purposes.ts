import * as sdk from '@blokaz/sdk';
import type { Address, Hex } from 'viem';
import { t } from '../../platform/words.ts';
import { KEY_LIFE, type KeyPurpose } from './playKeys.ts';

/** What a key for a seat in a tournament or a duel is wanted for. */
export interface SeatKeyPurpose extends KeyPurpose {
  /** Undefined for a duel that has not been created yet. */
  entry?: sdk.Entry;
  need: sdk.FuelNeed;
  /** The seat costs an entry fee or a stake, so the player pays its network fees too. */
  isPaid: boolean;
}

export const DUEL_KEY_RISK = t(
  'Someone who stole the key could not take your tokens or resign, but could waste your shots and so lose you the stake.',
);

export const COMES_BACK = t(
  'What is not used comes back when you open Blokaz on this device afterwards, within eight weeks of paying.',
);

/** Whether a key made now would last to a tournament's end, or at least a day into it. */
export function canKeyLastFor({ terms }: sdk.Tournament, now: number): boolean {
  const { grace } = sdk.TOURNAMENT_LIMITS;
  return Math.min(terms.endTime + grace, terms.startTime + 86_400) < now + KEY_LIFE;
}

/** @param attempts How many attempts the player has left. */
export function tournamentKeyPurpose(
  { addresses }: sdk.Blokaz,
  tournament: sdk.Tournament,
  player: Address,
  attempts: number,
): SeatKeyPurpose {
  const { id, terms } = tournament;
  return {
    player,
    entry: { tournamentId: id },
    isPaid: terms.entryFee > 0n,
    scope: sdk.playKeyScope(addresses.BlokzGame, id),
    expiry: terms.endTime + sdk.TOURNAMENT_LIMITS.grace + 60,
    need: sdk.tournamentFuelNeedOf(tournament, attempts),
    // Not translated: the label is saved, and `PlayKeyList` words it.
    label: terms.name || `Tournament ${id}`,
    href: `/t/${id}`,
  };
}

export const NEW_DUEL_HREF = '/duels';

/** A duel that is being created has no id yet, so its fleet's root stands in as the key's scope. */
export function newDuelKeyPurpose(
  { token, stake }: Pick<sdk.Duel, 'token' | 'stake'>,
  player: Address,
  root: Hex,
): SeatKeyPurpose {
  return {
    player,
    scope: root,
    // Not translated: the label is saved, and `PlayKeyList` words it.
    label: 'New duel',
    href: NEW_DUEL_HREF,
    // A duel has no set end, so its key gets the longest life allowed.
    expiry: Infinity,
    need: sdk.duelFuelNeedOf(token),
    isPaid: stake > 0n,
  };
}

export function duelKeyPurpose(
  { addresses }: sdk.Blokaz,
  duel: sdk.Duel,
  player: Address,
): SeatKeyPurpose {
  const { id } = duel;
  return {
    ...newDuelKeyPurpose(duel, player, sdk.playKeyScope(addresses.BlokzDuel, id)),
    entry: { duelId: id },
    // Not translated: the label is saved, and `PlayKeyList` words it.
    label: `Duel ${id}`,
    href: `/d/${id}`,
  };
}
