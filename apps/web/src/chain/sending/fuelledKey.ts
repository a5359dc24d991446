// A play key that has bought fuel can also relay the calls that its player signs, so a claim needs no server.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import { playKeys } from '../wallets/savedPlayKeys.ts';

/** The gas for one claim through the forwarder. */
const LEAST_GAS = 300_000n;

/** Finds a key that bought fuel and can still pay for a claim: this contest's key, or with no `entry`, any key. */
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
