// A key that a seat has fuelled also brings its player's signed calls to the chain, so a claim needs no server.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import { playKeys } from '../wallets/savedPlayKeys.ts';

/** A claim, through the forwarder. */
const LEAST_GAS = 300_000n;

/** The key of this contest, or with none named of any, if it has bought fuel and still holds some. */
export async function findCarrier(
  blokaz: sdk.Blokaz,
  player: Address,
  entry?: sdk.Entry,
): Promise<sdk.Wallet | undefined> {
  const { BlokzGame, BlokzDuel } = blokaz.addresses;
  const wanted =
    entry &&
    ('duelId' in entry
      ? sdk.playKeyScope(BlokzDuel, entry.duelId)
      : sdk.playKeyScope(BlokzGame, entry.tournamentId));
  for (const { address, scope, ...key } of playKeys.get().keys) {
    const isOurs = key.player === player && scope === (wanted ?? scope);
    if (
      isOurs &&
      key.isFuelled &&
      !key.isEmptied &&
      (await sdk.canPayFees(blokaz, address, LEAST_GAS))
    )
      return findKeyWallet(blokaz, address);
  }
}
