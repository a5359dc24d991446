// For what a device sends without being asked: a winner's fleet, and an Arena's turns.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { findKeyWallet } from '../wallets/keyWallet.ts';
import { playKeys } from '../wallets/savedPlayKeys.ts';
import { findKey } from './playKeys.ts';

/** After a try, the same work is left alone for this long. */
const REST_MS = 30_000;

const restsUntil = new Map<string, number>();

/** Resolves to whether the work was tried and changed the chain. */
export async function tryNow(topic: string, work: () => Promise<boolean>): Promise<boolean> {
  if (performance.now() < (restsUntil.get(topic) ?? 0)) return false;
  restsUntil.set(topic, Infinity);
  const isDone = await work().catch(() => false);
  restsUntil.set(topic, performance.now() + REST_MS);
  return isDone;
}

/** The player's play key for a contest, or the player if they are a guest of this device. */
export function findSigner(
  blokaz: sdk.Blokaz,
  player: Address,
  contract: sdk.LedgerName,
  id: bigint,
): Promise<sdk.Wallet | undefined> {
  const scope = sdk.playKeyScope(blokaz.addresses[contract], id);
  return findKeyWallet(
    blokaz,
    findKey(blokaz, playKeys.get().keys, player, scope)?.address ?? player,
  );
}
